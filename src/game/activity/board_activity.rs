//! The interface that the current game and the studies share.

use crate::{
    caravan::SkirmishTerms,
    engine::{Answer, EngineError, EngineTask},
    game::{commands::PlayCommand, move_input::Hint, turn_builder::TurnBuilder},
    record::{Goal, Scoresheet},
    rules::{Game, Position, Side},
    view::{BoardScene, GameEvent, Msg, Narration},
};

/// An activity's request to the engine. A new search starts whenever the query changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineQuery {
    pub(in crate::game) game: Scoresheet,
    pub(in crate::game) goal: Option<Goal>,
    pub(in crate::game) task: EngineTask,
    pub(in crate::game) seed: u64,
}

impl EngineQuery {
    /// Asks for a skirmish's position.
    pub fn to_compose(terms: &SkirmishTerms) -> Self {
        Self {
            game: Scoresheet { start: Position::start(terms.rules), turns: Vec::new() },
            goal: Some(terms.goal),
            task: EngineTask::Compose(terms.recipe),
            seed: terms.road.seed,
        }
    }
}

/// An activity ignores the commands that it has no use for. An `Err` is the reason for a refusal.
pub trait BoardActivity {
    /// The game for the move list. Its first [`Self::turns_shown`] turns are on the board.
    fn game(&self) -> &Game;

    fn scene(&self, viewpoint: Side) -> BoardScene;

    fn narration(&self) -> Narration;

    fn turns_shown(&self) -> usize {
        self.game().history().len()
    }

    /// The turn to highlight in the move list, counted from 1.
    fn highlighted_turn(&self) -> usize {
        self.turns_shown()
    }

    fn is_browsing(&self) -> bool {
        self.turns_shown() < self.game().history().len()
    }

    fn game_shown(&self) -> Game {
        self.game().truncated(self.turns_shown())
    }

    /// The turn being entered, while a person may enter one.
    fn turn_builder(&self) -> Option<&TurnBuilder> {
        None
    }

    fn hint(&self) -> Option<Hint> {
        None
    }

    fn can_undo(&self) -> bool {
        false
    }

    fn can_redo(&self) -> bool {
        false
    }

    /// Handles the commands that enter a turn: taps, typed points, drops, a claimed huff, and
    /// confirming or cancelling them.
    fn enter_move(&mut self, _: PlayCommand, _events: &mut Vec<GameEvent>) -> Result<(), Msg> {
        Ok(())
    }

    /// Handles the commands that belong to one kind of study.
    fn apply_study_command(&mut self, _: PlayCommand, _events: &mut Vec<GameEvent>) {}

    fn undo(&mut self, _events: &mut Vec<GameEvent>) {}

    fn redo(&mut self, _events: &mut Vec<GameEvent>) -> Result<(), Msg> {
        Ok(())
    }

    fn give_hint(&mut self, _events: &mut Vec<GameEvent>) -> Result<(), Msg> {
        Ok(())
    }

    fn browse(&mut self, _turns: usize, _events: &mut Vec<GameEvent>) {}

    /// Whether the activity wants [`Self::autoplay_step`] to be called once the board is idle.
    fn wants_autoplay_step(&self) -> bool {
        false
    }

    fn autoplay_step(&mut self, _events: &mut Vec<GameEvent>) {}

    fn engine_query(&self) -> Option<EngineQuery> {
        None
    }

    /// Receives the answer to [`Self::engine_query`], and the milliseconds that the engine took.
    fn on_engine_answer(
        &mut self,
        _: Answer,
        _millis: u64,
        _events: &mut Vec<GameEvent>,
    ) -> Result<(), EngineError> {
        Err(EngineError::InvalidMessage)
    }
}
