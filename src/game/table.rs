//! The one place where the board changes: intents go in, events come out.

use super::{
    activity::{BoardActivity, CurrentGame, EngineQuery, Replay, SavedStudy, Study},
    game_stats::jump_count,
    intent::{OpenStudy, PlayCommand},
    link_update::LinkUpdate,
    move_input::Touch,
    session::Session,
    stopwatch::TickContext,
    studies::Studies,
    turn_builder::TurnBuilder,
};
use crate::{
    engine::{EngineError, Reply, Request},
    record::GameInfo,
    rules::{Point, Side},
    view::{BoardScene, GameEvent, Msg, Narration, names},
};

/// The player's game is always here. A study lies on top of it, and covers it like any dialog.
#[derive(Clone, Debug)]
pub struct Table {
    playing: CurrentGame,
    studies: Studies,
    moment: TickContext,
    alert: Option<Msg>,
    /// What the engine is wanted for. Each question has a new id, so a stale reply is known.
    question: Option<EngineQuery>,
    question_id: u64,
    failure: Option<EngineError>,
}

impl Table {
    pub(crate) fn new(session: Session) -> Self {
        let mut table = Self {
            playing: CurrentGame::new(session),
            studies: Studies::default(),
            moment: TickContext::default(),
            alert: None,
            question: None,
            question_id: 0,
            failure: None,
        };
        table.renew_question();
        table
    }

    /// The player's game, on show or not.
    pub fn playing(&self) -> &CurrentGame {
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
    pub fn live_game(&self) -> Option<&GameInfo> {
        match self.study() {
            _ if self.shows_players_game() => {
                (!self.session().is_over()).then(|| self.session().info())
            }
            Some(Study::Replay(replay)) if replay.game().outcome().is_none() => Some(replay.info()),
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
        match self.live_game().and_then(GameInfo::remote_side) {
            Some(_) => Err(Msg::NoHintsByLink),
            None => Ok(()),
        }
    }

    /// Whatever is on show.
    pub fn activity(&self) -> &dyn BoardActivity {
        self.study().map_or(&self.playing, Study::activity)
    }

    fn activity_mut(&mut self) -> &mut dyn BoardActivity {
        match &mut self.studies.open {
            Some((study, _)) => study.activity_mut(),
            None => &mut self.playing,
        }
    }

    /// The side at the bottom of the screen.
    pub fn viewpoint(&self) -> Side {
        self.studies.open.as_ref().map_or(self.session().info().viewpoint, |&(_, side)| side)
    }

    pub fn scene(&self) -> BoardScene {
        self.activity().scene(self.viewpoint())
    }

    /// The jump that a newcomer could make against the computer, until they make one in this game.
    pub fn first_jump(&self) -> Option<(Point, Point)> {
        let (game, playing) = (self.session().game(), &self.playing);
        let side = self.session().lone_human()?;
        let has_jumped = game.history().iter().any(|it| it.side() == side && jump_count(it) > 0);
        let is_busy = self.study().is_some() || playing.is_browsing() || playing.hint().is_some();
        playing.turn_builder().filter(|_| !has_jumped && !is_busy)?.example_jump()
    }

    /// Whether the player can huff, is about to risk it, or has just been huffed.
    pub fn involves_huffing(&self) -> bool {
        let last = self.session().game().history().last();
        let was_huffed = last.is_some_and(|report| report.huffed().is_some());
        let entry = self.playing.turn_builder().filter(|_| !self.activity().is_browsing());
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
        let (id, EngineQuery { game, task, seed }) =
            self.awaited_reply().zip(self.question.clone())?;
        Some(Request { id, game, task, seed })
    }

    /// Puts another game in place of the player's.
    pub(crate) fn start(&mut self, session: Session) -> Vec<GameEvent> {
        self.studies.set_open(None);
        self.replace_game(session)
    }

    /// The same, but any study stays on top of it.
    pub(crate) fn replace_game(&mut self, session: Session) -> Vec<GameEvent> {
        self.playing = CurrentGame::new(session);
        (self.alert, self.question) = (None, None);
        self.settle(vec![GameEvent::Started])
    }

    /// For the game that is on the table.
    pub(crate) fn receive(&mut self, letter: LinkUpdate) -> Vec<GameEvent> {
        let mut events = Vec::new();
        self.playing.apply_link_update(letter, &mut events);
        self.settle(events)
    }

    pub(crate) fn replay(&mut self, stored: &Session) -> Vec<GameEvent> {
        let viewpoint = stored.info().viewpoint;
        self.studies.set_open(Some((Study::Replay(Replay::new(stored)), viewpoint)));
        self.alert = None;
        self.settle(vec![GameEvent::BoardChanged])
    }

    pub(crate) fn set_coaching(&mut self, is_wanted: bool) {
        self.playing.set_coach_enabled(is_wanted);
    }

    /// A warning is not saved, so the coach looks again at a turn that has had no answer.
    pub(crate) fn recall_coach(&mut self) {
        self.playing.restore_coach();
        self.renew_question();
    }

    pub(crate) fn apply(&mut self, intent: PlayCommand) -> Vec<GameEvent> {
        let entry = self.activity().turn_builder();
        let is_editing = matches!(self.study(), Some(Study::Editor(_)));
        let may_drop = |from| is_editing || entry.and_then(TurnBuilder::selected) == Some(from);
        let (mut events, played) = (Vec::new(), self.activity().game().history().len());
        let (point, is_engines) = match intent {
            // The press that began this drag was refused, and that reason should stay on show.
            PlayCommand::Touch(Touch::Drop { from, .. }) if !may_drop(from) => return events,
            PlayCommand::Touch(touch) => (touch.point(), false),
            _ => (None, matches!(intent, PlayCommand::Engine(_) | PlayCommand::AutoplayStep)),
        };
        if let Err(refusal) = self.route(intent, &mut events) {
            events.extend([GameEvent::Refused(point), GameEvent::Alert(refusal)]);
        }
        // Advice arrives by itself, and should not wipe what the player is reading.
        if !is_engines || played != self.activity().game().history().len() {
            self.alert = None;
        }
        self.settle(events)
    }

    /// Brings the clocks up to this moment.
    pub(crate) fn tick(&mut self, moment: TickContext) -> Vec<GameEvent> {
        self.moment = moment;
        self.settle(Vec::new())
    }

    /// Says whether a card lies over the clocks, though the board can be played.
    pub(crate) fn cover_clock(&mut self, is_covered: bool) -> Vec<GameEvent> {
        if self.playing.is_clock_covered == is_covered {
            return Vec::new();
        }
        self.playing.is_clock_covered = is_covered;
        self.settle(Vec::new())
    }

    fn route(&mut self, intent: PlayCommand, events: &mut Vec<GameEvent>) -> Result<(), Msg> {
        match (intent, &mut self.studies.open) {
            (PlayCommand::Touch(touch), _) => self.activity_mut().handle_input(touch, events)?,
            (PlayCommand::Undo, _) => self.activity_mut().undo(events),
            (PlayCommand::Redo, _) => self.activity_mut().redo(events)?,
            (PlayCommand::Hint, _) => self.activity_mut().give_hint(events)?,
            (PlayCommand::Browse(turns), _) => self.activity_mut().browse(turns, events),
            (PlayCommand::AutoplayStep, _) => {
                if self.activity().wants_autoplay_step() {
                    self.activity_mut().autoplay_step(events);
                }
            }

            (PlayCommand::Game(intent), None) => self.playing.apply(intent, events)?,
            (PlayCommand::Review(intent), Some((Study::Review(review), _))) => {
                review.apply(intent, events)
            }
            (PlayCommand::Edit(edit), Some((Study::Editor(editor), _))) => editor.apply(edit),
            (PlayCommand::Replay(intent), Some((Study::Replay(replay), _))) => {
                replay.apply(intent, events)
            }
            (
                PlayCommand::Game(_)
                | PlayCommand::Review(_)
                | PlayCommand::Edit(_)
                | PlayCommand::Replay(_),
                _,
            ) => {}

            (PlayCommand::Flip, study) => {
                match study {
                    Some((_, viewpoint)) => *viewpoint = viewpoint.opponent(),
                    None => self.playing.flip(),
                }
                events.push(GameEvent::BoardChanged);
            }
            (PlayCommand::Study(topic), _) => {
                self.open_study(topic)?;
                events.push(GameEvent::BoardChanged);
            }
            (PlayCommand::LeaveStudy, None) => {}
            (PlayCommand::LeaveStudy, Some(_)) => {
                self.studies.set_open(None);
                events.push(GameEvent::BoardChanged);
            }
            (PlayCommand::Engine(reply), _) => self.hear(reply, events),
            (PlayCommand::RetryEngine, _) => self.question = None,
        }
        Ok(())
    }

    fn open_study(&mut self, topic: OpenStudy) -> Result<(), Msg> {
        if topic.is_engine_help() {
            self.check_help_allowed()?;
            if self.shows_players_game() && !self.session().is_over() {
                self.session_mut().count_hint();
            }
        }
        let study =
            self.studies.create(topic, self.activity(), self.session(), self.viewpoint())?;
        if let Some((Study::Editor(editor), _)) = &mut self.studies.open {
            editor.mark_used();
        }
        self.studies.set_open(Some(study));
        Ok(())
    }

    fn hear(&mut self, Reply { id, answer, millis }: Reply, events: &mut Vec<GameEvent>) {
        if self.awaited_reply() == Some(id) {
            match answer
                .and_then(|answer| self.activity_mut().on_engine_answer(answer, millis, events))
            {
                Ok(()) => self.question = None,
                Err(failure) => self.failure = Some(failure),
            }
        }
    }

    /// What follows from any change: clocks start and stop, and the engine's question may be another.
    fn settle(&mut self, mut events: Vec<GameEvent>) -> Vec<GameEvent> {
        for event in &events {
            match event {
                GameEvent::Alert(alert) => self.alert = Some(alert.clone()),
                GameEvent::Animate(_) => self.moment.is_animating = true,
                _ => {}
            }
        }
        let is_covered = self.moment.is_covered || self.study().is_some();
        self.playing.tick(TickContext { is_covered, ..self.moment }, &mut events);
        self.renew_question();
        events
    }

    fn renew_question(&mut self) {
        let question = self.activity().engine_query();
        if question != self.question {
            (self.question, self.failure) = (question, None);
            self.question_id += 1;
        }
    }
}
