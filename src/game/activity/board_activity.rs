//! What the table asks of whatever is on it.

use crate::{
    engine::{Answer, EngineError, EngineTask},
    game::{
        move_input::{Hint, Touch},
        turn_builder::TurnBuilder,
    },
    record::Scoresheet,
    rules::{Game, Side},
    view::{BoardScene, GameEvent, Msg, Narration},
};

/// What an activity wants of the engine. It is asked afresh whenever this changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineQuery {
    pub(in crate::game) game: Scoresheet,
    pub(in crate::game) task: EngineTask,
    pub(in crate::game) seed: u64,
}

/// An intent that an activity has no use for does nothing. An error is why one was refused.
pub trait BoardActivity {
    /// The turns to list, of which the first [`Self::turns_shown`] are on the board.
    fn game(&self) -> &Game;

    fn scene(&self, viewpoint: Side) -> BoardScene;

    fn narration(&self) -> Narration;

    fn turns_shown(&self) -> usize {
        self.game().history().len()
    }

    /// The turn to mark in the list, from 1.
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

    fn handle_input(&mut self, _touch: Touch, _events: &mut Vec<GameEvent>) -> Result<(), Msg> {
        Ok(())
    }

    fn undo(&mut self, _events: &mut Vec<GameEvent>) {}

    fn redo(&mut self, _events: &mut Vec<GameEvent>) -> Result<(), Msg> {
        Ok(())
    }

    fn give_hint(&mut self, _events: &mut Vec<GameEvent>) -> Result<(), Msg> {
        Ok(())
    }

    fn browse(&mut self, _turns: usize, _events: &mut Vec<GameEvent>) {}

    /// Whether the board is to play another turn by itself, once it has rested.
    fn wants_autoplay_step(&self) -> bool {
        false
    }

    fn autoplay_step(&mut self, _events: &mut Vec<GameEvent>) {}

    fn engine_query(&self) -> Option<EngineQuery> {
        None
    }

    /// The answer to its question, and the milliseconds that it took.
    fn on_engine_answer(
        &mut self,
        _: Answer,
        _millis: u64,
        _events: &mut Vec<GameEvent>,
    ) -> Result<(), EngineError> {
        Err(EngineError::InvalidMessage)
    }
}
