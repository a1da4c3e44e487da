//! What the table asks of whatever is on it.

use crate::{
    engine::{Answer, Failure, Task},
    play::{
        entry::Entry,
        hand::{Hint, Touch},
    },
    record::Scoresheet,
    rules::{Game, Side},
    view::{Event, Msg, Narration, Scene},
};

/// What an activity wants of the engine. It is asked afresh whenever this changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub(in crate::play) game: Scoresheet,
    pub(in crate::play) task: Task,
    pub(in crate::play) seed: u64,
}

/// An intent that an activity has no use for does nothing. An error is why one was refused.
pub trait Activity {
    /// The turns to list, of which the first [`Self::turns_shown`] are on the board.
    fn game(&self) -> &Game;

    fn scene(&self, viewpoint: Side) -> Scene;

    fn narration(&self) -> Narration;

    fn turns_shown(&self) -> usize {
        self.game().history().len()
    }

    /// The turn to mark in the list, from 1.
    fn turn_marked(&self) -> usize {
        self.turns_shown()
    }

    fn is_browsing(&self) -> bool {
        self.turns_shown() < self.game().history().len()
    }

    fn game_shown(&self) -> Game {
        self.game().truncated(self.turns_shown())
    }

    /// The turn being entered, while a person may enter one.
    fn entry(&self) -> Option<&Entry> {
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

    fn touch(&mut self, _touch: Touch, _events: &mut Vec<Event>) -> Result<(), Msg> {
        Ok(())
    }

    fn undo(&mut self, _events: &mut Vec<Event>) {}

    fn redo(&mut self, _events: &mut Vec<Event>) -> Result<(), Msg> {
        Ok(())
    }

    fn give_hint(&mut self, _events: &mut Vec<Event>) -> Result<(), Msg> {
        Ok(())
    }

    fn browse(&mut self, _turns: usize, _events: &mut Vec<Event>) {}

    /// Whether the board is to play another turn by itself, once it has rested.
    fn wants_step(&self) -> bool {
        false
    }

    fn step(&mut self, _events: &mut Vec<Event>) {}

    fn question(&self) -> Option<Question> {
        None
    }

    /// The answer to its question, and the milliseconds that it took.
    fn hear(&mut self, _: Answer, _millis: u64, _events: &mut Vec<Event>) -> Result<(), Failure> {
        Err(Failure::Misunderstood)
    }
}
