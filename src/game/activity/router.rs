//! [`Activity`] passes each command to the open study, or else to the current game.

use super::{
    board_activity::BoardActivity, current_game::CurrentGame, replay::Replay, saved::SavedStudy,
    studies::Studies, study::Study,
};
use crate::{
    engine::{Answer, EngineError},
    game::{GameCommand, OpenStudy, PlayCommand, Session},
    record::GameInfo,
    rules::{Point, Side},
    view::{GameEvent, Msg},
};

/// What the board is being used for: a study if one is open, and otherwise the current game.
#[derive(Debug, Default)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
pub struct Activity {
    studies: Studies,
    /// Stays beside the board until the player's next command.
    alert: Option<Msg>,
}

impl Activity {
    /// `saved` has the oldest study first. With `reopens`, the one that was open is opened again.
    pub fn restore(saved: Vec<SavedStudy>, reopens: bool) -> Self {
        Self { studies: Studies::restore(saved, reopens), alert: None }
    }

    pub fn study(&self) -> Option<&Study> {
        self.studies.open.as_ref().map(|(study, _)| study)
    }

    /// The studies that can be resumed, the most recent first.
    pub fn suspended_studies(&self) -> impl Iterator<Item = &Study> {
        self.studies.suspended()
    }

    pub fn saved_studies(&self) -> Vec<SavedStudy> {
        self.studies.saved()
    }

    pub fn alert(&self) -> Option<&Msg> {
        self.alert.as_ref()
    }

    /// The open study, or else the current game.
    pub fn shown<'a>(&'a self, game: &'a CurrentGame) -> &'a dyn BoardActivity {
        self.study().map_or(game, Study::activity)
    }

    fn shown_mut<'a>(&'a mut self, game: &'a mut CurrentGame) -> &'a mut dyn BoardActivity {
        match &mut self.studies.open {
            Some((study, _)) => study.activity_mut(),
            None => game,
        }
    }

    /// The side at the bottom of the screen.
    pub fn viewpoint(&self, game: &CurrentGame) -> Side {
        match self.studies.open {
            Some((_, viewpoint)) => viewpoint,
            None => game.session().info().viewpoint,
        }
    }

    /// Returns the events for the board to animate and to play sounds for.
    pub fn apply(&mut self, command: PlayCommand, game: &mut CurrentGame) -> Vec<GameEvent> {
        if let PlayCommand::Drop { from, .. } = command
            && !self.is_picked_up(from, game)
        {
            // The press that began the drag was refused. Keep that alert.
            return Vec::new();
        }
        if command != PlayCommand::AutoplayStep {
            self.alert = None;
        }
        let mut events = Vec::new();
        let shown = self.shown_mut(game);
        let mut result = Ok(());
        match command {
            PlayCommand::Tap(_)
            | PlayCommand::TypePoint(_)
            | PlayCommand::Drop { .. }
            | PlayCommand::ClaimHuff
            | PlayCommand::ConfirmTurn
            | PlayCommand::CancelLastInput => result = shown.enter_move(command, &mut events),
            PlayCommand::Undo => shown.undo(&mut events),
            PlayCommand::Redo => result = shown.redo(&mut events),
            PlayCommand::Hint => result = shown.give_hint(&mut events),
            PlayCommand::Browse(turns) => shown.browse(turns, &mut events),
            PlayCommand::AutoplayStep if shown.wants_autoplay_step() => {
                shown.autoplay_step(&mut events);
            }
            PlayCommand::Flip => self.flip(game, &mut events),
            _ => shown.apply_study_command(command, &mut events),
        }
        self.report(result, command.point(), events)
    }

    pub fn apply_to_game(
        &mut self,
        command: GameCommand,
        game: &mut CurrentGame,
    ) -> Vec<GameEvent> {
        self.alert = None;
        let mut events = Vec::new();
        if self.study().is_some() {
            return events;
        }
        let result = game.apply(command, &mut events);
        self.report(result, None, events)
    }

    /// `millis` is how long the engine took.
    pub fn apply_engine_answer(
        &mut self,
        answer: Answer,
        millis: u64,
        game: &mut CurrentGame,
    ) -> Result<Vec<GameEvent>, EngineError> {
        let mut events = Vec::new();
        let shown = self.shown_mut(game);
        let turns_before = shown.game().history().len();
        shown.on_engine_answer(answer, millis, &mut events)?;
        // A hint or an evaluation arrives unasked, and must not clear what the player is reading.
        if shown.game().history().len() != turns_before {
            self.alert = None;
        }
        Ok(self.report(Ok(()), None, events))
    }

    /// If the study cannot be opened, the alert says why.
    pub fn open_study(&mut self, request: OpenStudy, game: &mut CurrentGame) -> Vec<GameEvent> {
        self.alert = None;
        match self.try_open_study(request, game) {
            Ok(()) => vec![GameEvent::BoardChanged],
            refusal => self.report(refusal, None, Vec::new()),
        }
    }

    pub fn open_replay(&mut self, session: &Session) {
        self.alert = None;
        self.studies
            .set_open(Some((Study::Replay(Replay::new(session)), session.info().viewpoint)));
    }

    /// Suspends the open study, if it is of a kind that can be resumed.
    pub fn close_study(&mut self) {
        self.alert = None;
        self.studies.set_open(None);
    }

    /// Replaces the alert with the last one among `events`, if any.
    pub fn reset_alert(&mut self, events: &[GameEvent]) {
        self.alert = last_alert(events);
    }

    /// The game that is being played or replayed, if it is unfinished.
    pub fn unfinished_game<'a>(&'a self, game: &'a CurrentGame) -> Option<&'a GameInfo> {
        if self.shows_current_game(game) {
            return (!game.session().is_over()).then(|| game.session().info());
        }
        match self.study() {
            Some(Study::Replay(replay)) if replay.game().outcome().is_none() => Some(replay.info()),
            _ => None,
        }
    }

    /// The engine gives no help with an unfinished game by link, or an unfinished skirmish.
    pub fn check_help_allowed(&self, game: &CurrentGame) -> Result<(), Msg> {
        match self.unfinished_game(game) {
            Some(info) if info.remote_side().is_some() => Err(Msg::NoHintsByLink),
            Some(info) if info.skirmish.is_some() => Err(Msg::NoHelpInSkirmish),
            _ => Ok(()),
        }
    }

    /// Whether the board shows the current game or a replay of it.
    fn shows_current_game(&self, game: &CurrentGame) -> bool {
        match self.study() {
            Some(Study::Replay(replay)) => replay.id() == game.session().id(),
            study => study.is_none(),
        }
    }

    /// In the editor, any piece can be dragged without being selected.
    fn is_picked_up(&self, point: Point, game: &CurrentGame) -> bool {
        let selected = self.shown(game).scene(self.viewpoint(game)).selected;
        selected == Some(point) || matches!(self.study(), Some(Study::Editor(_)))
    }

    fn flip(&mut self, game: &mut CurrentGame, events: &mut Vec<GameEvent>) {
        match &mut self.studies.open {
            Some((_, viewpoint)) => *viewpoint = viewpoint.opponent(),
            None => game.session_mut().flip(),
        }
        events.push(GameEvent::BoardChanged);
    }

    fn try_open_study(&mut self, request: OpenStudy, game: &mut CurrentGame) -> Result<(), Msg> {
        if request.is_engine_help() {
            self.check_help_allowed(game)?;
            if self.shows_current_game(game) && !game.session().is_over() {
                game.session_mut().count_hint();
            }
        }
        let study =
            self.studies.create(request, self.shown(game), game.session(), self.viewpoint(game))?;
        if let Some((Study::Editor(editor), _)) = &mut self.studies.open {
            editor.mark_used();
        }
        self.studies.set_open(Some(study));
        Ok(())
    }

    /// Adds the events for a refusal at `point`, and keeps the latest alert.
    fn report(
        &mut self,
        result: Result<(), Msg>,
        point: Option<Point>,
        mut events: Vec<GameEvent>,
    ) -> Vec<GameEvent> {
        if let Err(reason) = result {
            events.extend([GameEvent::Refused(point), GameEvent::Alert(reason)]);
        }
        self.alert = last_alert(&events).or(self.alert.take());
        events
    }
}

fn last_alert(events: &[GameEvent]) -> Option<Msg> {
    events.iter().rev().find_map(|event| match event {
        GameEvent::Alert(alert) => Some(alert.clone()),
        _ => None,
    })
}
