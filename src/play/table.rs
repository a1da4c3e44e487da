//! The one place where the board changes: intents go in, events come out.

use super::{
    activity::{Activity, Analysis, Editor, Exercise, Playing, Question, Replay, Review, Study},
    counts::jumps,
    entry::Entry,
    hand::Touch,
    intent::{Intent, Topic},
    letter::Letter,
    session::Session,
    stopwatch::Moment,
};
use crate::{
    engine::{Failure, Reply, Request},
    record::Particulars,
    rules::{Game, Point, Position, Side},
    view::{Event, Msg, Narration, Scene, names},
};

/// The player's game is always here. A study lies on top of it, and covers it like any dialog.
#[derive(Clone, Debug)]
pub struct Table {
    playing: Playing,
    /// With the side at the bottom of the screen.
    study: Option<(Study, Side)>,
    /// The last that was left.
    review: Option<Box<Review>>,
    moment: Moment,
    alert: Option<Msg>,
    /// What the engine is wanted for. Each question has a new id, so a stale reply is known.
    question: Option<Question>,
    question_id: u64,
    failure: Option<Failure>,
}

impl Table {
    pub(crate) fn new(session: Session) -> Self {
        let mut table = Self {
            playing: Playing::new(session),
            study: None,
            review: None,
            moment: Moment::default(),
            alert: None,
            question: None,
            question_id: 0,
            failure: None,
        };
        table.renew_question();
        table
    }

    /// The player's game, on show or not.
    pub fn playing(&self) -> &Playing {
        &self.playing
    }

    pub fn session(&self) -> &Session {
        self.playing.session()
    }

    pub fn study(&self) -> Option<&Study> {
        self.study.as_ref().map(|(study, _)| study)
    }

    /// The review that could be resumed.
    pub fn last_review(&self) -> Option<&Review> {
        self.review.as_deref()
    }

    /// Whatever is on show.
    pub fn activity(&self) -> &dyn Activity {
        self.study().map_or(&self.playing, Study::activity)
    }

    fn activity_mut(&mut self) -> &mut dyn Activity {
        match &mut self.study {
            Some((study, _)) => study.activity_mut(),
            None => &mut self.playing,
        }
    }

    /// The side at the bottom of the screen.
    pub fn viewpoint(&self) -> Side {
        self.study.as_ref().map_or(self.session().particulars().viewpoint, |&(_, side)| side)
    }

    pub fn scene(&self) -> Scene {
        self.activity().scene(self.viewpoint())
    }

    /// The jump that a newcomer could make against the computer, until they make one in this game.
    pub fn first_jump(&self) -> Option<(Point, Point)> {
        let (game, playing) = (self.session().game(), &self.playing);
        let side = self.session().lone_human()?;
        let has_jumped = game.history().iter().any(|it| it.side() == side && jumps(it) > 0);
        let is_busy = self.study.is_some() || playing.is_browsing() || playing.hint().is_some();
        playing.entry().filter(|_| !has_jumped && !is_busy)?.plain_jump()
    }

    /// Whether the player can huff, is about to risk it, or has just been huffed.
    pub fn involves_huffing(&self) -> bool {
        let last = self.session().game().history().last();
        let was_huffed = last.is_some_and(|report| report.huffed().is_some());
        let entry = self.playing.entry().filter(|_| !self.activity().is_browsing());
        entry.is_some_and(|entry| entry.involves_huffing() || (was_huffed && !entry.has_begun()))
    }

    pub fn narration(&self) -> Narration {
        let mut words = self.activity().narration();
        // An activity knows what it has asked of the engine, but not that no answer is coming.
        if self.has_engine_failed() {
            words.notes.retain(|note| *note != Msg::SeekingHint);
            if let Msg::IsThinking { side } = words.headline {
                words.headline = Msg::ToMove { who: names::side(side).into() };
            }
        }
        let alert = self.failure.clone().map(Msg::from).or(self.alert.clone());
        Narration { alert: alert.or(words.alert), ..words }
    }

    pub fn has_engine_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// The id that a reply from the engine must carry, if one is wanted.
    pub fn awaited_reply(&self) -> Option<u64> {
        (self.failure.is_none() && self.question.is_some()).then_some(self.question_id)
    }

    pub fn engine_request(&self) -> Option<Request> {
        let (id, Question { game, task, seed }) =
            self.awaited_reply().zip(self.question.clone())?;
        Some(Request { id, game, task, seed })
    }

    /// Puts another game in place of the player's.
    pub(crate) fn start(&mut self, session: Session) -> Vec<Event> {
        self.playing = Playing::new(session);
        self.set_study(None);
        (self.alert, self.question) = (None, None);
        self.settle(vec![Event::Started])
    }

    /// For the game that is on the table.
    pub(crate) fn receive(&mut self, letter: Letter) -> Vec<Event> {
        let mut events = Vec::new();
        self.playing.receive(letter, &mut events);
        self.settle(events)
    }

    pub(crate) fn replay(&mut self, game: Game, particulars: Particulars) -> Vec<Event> {
        let viewpoint = particulars.viewpoint;
        self.set_study(Some((Study::Replay(Replay::new(game, particulars)), viewpoint)));
        self.alert = None;
        self.settle(vec![Event::Rearranged])
    }

    pub(crate) fn set_coaching(&mut self, is_wanted: bool) {
        self.playing.set_coaching(is_wanted);
    }

    /// A warning is not saved, so the coach looks again at a turn that has had no answer.
    pub(crate) fn recall_coach(&mut self) {
        self.playing.recall_coach();
        self.renew_question();
    }

    pub(crate) fn apply(&mut self, intent: Intent) -> Vec<Event> {
        let selected = self.activity().entry().and_then(Entry::selected);
        let (mut events, played) = (Vec::new(), self.activity().game().history().len());
        let (point, is_engines) = match intent {
            // The press that began this drag was refused, and that reason should stay on show.
            Intent::Touch(Touch::Drop { from, .. }) if selected != Some(from) => return events,
            Intent::Touch(touch) => (touch.point(), false),
            _ => (None, matches!(intent, Intent::Engine(_) | Intent::Step)),
        };
        if let Err(refusal) = self.route(intent, &mut events) {
            events.extend([Event::Refused(point), Event::Alert(refusal)]);
        }
        // Advice arrives by itself, and should not wipe what the player is reading.
        if !is_engines || played != self.activity().game().history().len() {
            self.alert = None;
        }
        self.settle(events)
    }

    /// Brings the clocks up to this moment.
    pub(crate) fn tick(&mut self, moment: Moment) -> Vec<Event> {
        self.moment = moment;
        self.settle(Vec::new())
    }

    fn route(&mut self, intent: Intent, events: &mut Vec<Event>) -> Result<(), Msg> {
        match (intent, &mut self.study) {
            (Intent::Touch(touch), _) => self.activity_mut().touch(touch, events)?,
            (Intent::Undo, _) => self.activity_mut().undo(events),
            (Intent::Redo, _) => self.activity_mut().redo(events)?,
            (Intent::Hint, _) => self.activity_mut().give_hint(events)?,
            (Intent::Browse(turns), _) => self.activity_mut().browse(turns, events),
            (Intent::Step, _) => {
                if self.activity().wants_step() {
                    self.activity_mut().step(events);
                }
            }

            (Intent::Game(intent), None) => self.playing.apply(intent, events)?,
            (Intent::Review(intent), Some((Study::Review(review), _))) => {
                review.apply(intent, events)
            }
            (Intent::Edit(edit), Some((Study::Editor(editor), _))) => editor.apply(edit),
            (Intent::Replay(intent), Some((Study::Replay(replay), _))) => {
                replay.apply(intent, events)
            }
            (Intent::Game(_) | Intent::Review(_) | Intent::Edit(_) | Intent::Replay(_), _) => {}

            (Intent::Flip, study) => {
                match study {
                    Some((_, viewpoint)) => *viewpoint = viewpoint.opponent(),
                    None => self.playing.flip(),
                }
                events.push(Event::Rearranged);
            }
            (Intent::Study(topic), _) => {
                if self.study.is_none() && matches!(topic, Topic::Analysis | Topic::Review) {
                    self.playing.note_study();
                }
                self.set_study(Some(self.study_of(topic)?));
                events.push(Event::Rearranged);
            }
            (Intent::LeaveStudy, None) => {}
            (Intent::LeaveStudy, Some(_)) => {
                self.set_study(None);
                events.push(Event::Rearranged);
            }
            (Intent::Engine(reply), _) => self.hear(reply, events),
            (Intent::RetryEngine, _) => self.question = None,
        }
        Ok(())
    }

    fn set_study(&mut self, study: Option<(Study, Side)>) {
        if let Some((Study::Review(review), _)) = std::mem::replace(&mut self.study, study) {
            self.review = Some(review.into());
        }
    }

    fn study_of(&self, topic: Topic) -> Result<(Study, Side), Msg> {
        let (shown, viewpoint) = (self.activity().game_shown(), self.viewpoint());
        Ok(match topic {
            Topic::Exercise(course) => {
                let exercise = Exercise::new(course)?;
                let learner = exercise.game().position().side_to_move();
                (Study::Exercise(exercise), learner)
            }
            Topic::Analysis => (Study::Analysis(Analysis::new(shown)), viewpoint),
            Topic::AnalysisOfStart(rules) => {
                (Study::Analysis(Analysis::new(Game::new(Position::start(rules)))), Side::White)
            }
            Topic::Editor => (Study::Editor(Editor::new(shown.position())), viewpoint),
            Topic::Review => {
                let played = match self.study() {
                    None => Some(self.session().particulars()),
                    Some(Study::Replay(replay)) => Some(replay.particulars()),
                    Some(_) => None,
                };
                let game = self.activity().game().clone();
                (Study::Review(Review::new(game, played, viewpoint, self.last_review())), viewpoint)
            }
            Topic::ResumedReview => {
                let review = self.last_review().ok_or(Msg::CannotOpen)?;
                (Study::Review(review.clone()), review.me())
            }
        })
    }

    fn hear(&mut self, Reply { id, answer, millis }: Reply, events: &mut Vec<Event>) {
        if self.awaited_reply() == Some(id) {
            match answer.and_then(|answer| self.activity_mut().hear(answer, millis, events)) {
                Ok(()) => self.question = None,
                Err(failure) => self.failure = Some(failure),
            }
        }
    }

    /// What follows from any change: clocks start and stop, and the engine's question may be another.
    fn settle(&mut self, mut events: Vec<Event>) -> Vec<Event> {
        for event in &events {
            match event {
                Event::Alert(alert) => self.alert = Some(alert.clone()),
                Event::Animate(_) => self.moment.is_animating = true,
                _ => {}
            }
        }
        let is_covered = self.moment.is_covered || self.study.is_some();
        self.playing.tick(Moment { is_covered, ..self.moment }, &mut events);
        self.renew_question();
        events
    }

    fn renew_question(&mut self) {
        let question = self.activity().question();
        if question != self.question {
            (self.question, self.failure) = (question, None);
            self.question_id += 1;
        }
    }
}
