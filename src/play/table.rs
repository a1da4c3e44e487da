//! The one place where the board changes: intents go in, events come out.

use super::{
    activity::{Activity, Playing, Question, Replay, SavedStudy, Study},
    counts::jumps,
    entry::Entry,
    hand::Touch,
    intent::{Intent, Topic},
    letter::Letter,
    session::Session,
    stopwatch::Moment,
    studies::Studies,
};
use crate::{
    engine::{Failure, Reply, Request},
    record::Particulars,
    rules::{Point, Side},
    view::{Event, Msg, Narration, Scene, names},
};

/// The player's game is always here. A study lies on top of it, and covers it like any dialog.
#[derive(Clone, Debug)]
pub struct Table {
    playing: Playing,
    studies: Studies,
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
            studies: Studies::default(),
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

    /// For changes that come from storage, or that replace the game at once.
    pub(crate) fn session_mut(&mut self) -> &mut Session {
        self.playing.session_mut()
    }

    pub fn study(&self) -> Option<&Study> {
        self.studies.open.as_ref().map(|(study, _)| study)
    }

    /// Those that can be resumed. The one that was left last comes first.
    pub fn suspended_studies(&self) -> impl Iterator<Item = &Study> {
        self.studies.suspended()
    }

    pub(crate) fn saved_studies(&self) -> Vec<SavedStudy> {
        self.studies.saved()
    }

    pub(crate) fn resume_studies(&mut self, saved: Vec<SavedStudy>, reopens: bool) {
        self.studies = Studies::restore(saved, reopens);
        self.renew_question();
    }

    /// The terms of the game on show, or being replayed, if it can still be played on.
    pub fn live_game(&self) -> Option<&Particulars> {
        match self.study() {
            _ if self.shows_players_game() => {
                (!self.session().is_over()).then(|| self.session().particulars())
            }
            Some(Study::Replay(replay)) if replay.game().outcome().is_none() => {
                Some(replay.particulars())
            }
            _ => None,
        }
    }

    fn shows_players_game(&self) -> bool {
        match self.study() {
            Some(Study::Replay(replay)) => replay.id() == self.session().id(),
            study => study.is_none(),
        }
    }

    /// The engine gives no help with a game by link that is still on.
    pub fn check_help_allowed(&self) -> Result<(), Msg> {
        match self.live_game().and_then(Particulars::friend) {
            Some(_) => Err(Msg::NoHintsByLink),
            None => Ok(()),
        }
    }

    /// Whatever is on show.
    pub fn activity(&self) -> &dyn Activity {
        self.study().map_or(&self.playing, Study::activity)
    }

    fn activity_mut(&mut self) -> &mut dyn Activity {
        match &mut self.studies.open {
            Some((study, _)) => study.activity_mut(),
            None => &mut self.playing,
        }
    }

    /// The side at the bottom of the screen.
    pub fn viewpoint(&self) -> Side {
        self.studies.open.as_ref().map_or(self.session().particulars().viewpoint, |&(_, side)| side)
    }

    pub fn scene(&self) -> Scene {
        self.activity().scene(self.viewpoint())
    }

    /// The jump that a newcomer could make against the computer, until they make one in this game.
    pub fn first_jump(&self) -> Option<(Point, Point)> {
        let (game, playing) = (self.session().game(), &self.playing);
        let side = self.session().lone_human()?;
        let has_jumped = game.history().iter().any(|it| it.side() == side && jumps(it) > 0);
        let is_busy = self.study().is_some() || playing.is_browsing() || playing.hint().is_some();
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
            words.prompt.take_if(|prompt| *prompt == Msg::Thinking);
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
        self.studies.set_open(None);
        self.replace_game(session)
    }

    /// The same, but any study stays on top of it.
    pub(crate) fn replace_game(&mut self, session: Session) -> Vec<Event> {
        self.playing = Playing::new(session);
        (self.alert, self.question) = (None, None);
        self.settle(vec![Event::Started])
    }

    /// For the game that is on the table.
    pub(crate) fn receive(&mut self, letter: Letter) -> Vec<Event> {
        let mut events = Vec::new();
        self.playing.receive(letter, &mut events);
        self.settle(events)
    }

    pub(crate) fn replay(&mut self, stored: &Session) -> Vec<Event> {
        let viewpoint = stored.particulars().viewpoint;
        self.studies.set_open(Some((Study::Replay(Replay::new(stored)), viewpoint)));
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
        let entry = self.activity().entry();
        let is_editing = matches!(self.study(), Some(Study::Editor(_)));
        let may_drop = |from| is_editing || entry.and_then(Entry::selected) == Some(from);
        let (mut events, played) = (Vec::new(), self.activity().game().history().len());
        let (point, is_engines) = match intent {
            // The press that began this drag was refused, and that reason should stay on show.
            Intent::Touch(Touch::Drop { from, .. }) if !may_drop(from) => return events,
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

    /// Says whether a card lies over the clocks, though the board can be played.
    pub(crate) fn cover_clock(&mut self, is_covered: bool) -> Vec<Event> {
        if self.playing.is_clock_covered == is_covered {
            return Vec::new();
        }
        self.playing.is_clock_covered = is_covered;
        self.settle(Vec::new())
    }

    fn route(&mut self, intent: Intent, events: &mut Vec<Event>) -> Result<(), Msg> {
        match (intent, &mut self.studies.open) {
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
                self.open_study(topic)?;
                events.push(Event::Rearranged);
            }
            (Intent::LeaveStudy, None) => {}
            (Intent::LeaveStudy, Some(_)) => {
                self.studies.set_open(None);
                events.push(Event::Rearranged);
            }
            (Intent::Engine(reply), _) => self.hear(reply, events),
            (Intent::RetryEngine, _) => self.question = None,
        }
        Ok(())
    }

    fn open_study(&mut self, topic: Topic) -> Result<(), Msg> {
        if topic.is_engine_help() {
            self.check_help_allowed()?;
            if self.shows_players_game() && !self.session().is_over() {
                self.session_mut().count_hint();
            }
        }
        let study =
            self.studies.create(topic, self.activity(), self.session(), self.viewpoint())?;
        if let Some((Study::Editor(editor), _)) = &mut self.studies.open {
            editor.finish();
        }
        self.studies.set_open(Some(study));
        Ok(())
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
        let is_covered = self.moment.is_covered || self.study().is_some();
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
