//! Which game was last on a board, for the next start to continue.

use serde::{Deserialize, Serialize};

use super::{
    format::{Fault, seal, unseal_any},
    library::Slot,
};
use crate::{
    platform::storage::{Change, Effect, Expected},
    play::Session,
    record::GameRecord,
};

pub const CURRENT: &str = "current";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Current {
    Stored {
        slot: Slot,
    },
    /// Not in the library, but its seats and its flip are remembered.
    Unbegun(Box<GameRecord>),
}

#[derive(Default)]
pub struct Bookmark {
    /// The game on this window's board, as it was last kept.
    board: Option<GameRecord>,
    /// Grows with every change, since another window may have moved the bookmark in between.
    wanted: u64,
    written: u64,
    is_newer: bool,
}

impl Bookmark {
    pub fn read(&mut self, text: &str) -> Result<Current, Fault> {
        unseal_any(text).inspect_err(|&fault| self.is_newer = fault == Fault::Newer)
    }

    /// Returns the session's record, if it is not as it was last kept.
    pub fn follow(&mut self, session: &Session) -> Option<GameRecord> {
        let record = session.record();
        (self.board.as_ref() != Some(&record)).then(|| self.board.insert(record).clone())
    }

    pub fn forget_board(&mut self) {
        self.board = None;
    }

    /// For a game that format 1 would have continued, unless there is a bookmark by then.
    pub fn first(slot: Slot, now: u64) -> Change {
        let effect = Effect::Put(seal(&Current::Stored { slot }, now));
        Change { key: CURRENT.into(), expected: Expected::Exactly(None), effect }
    }

    pub fn move_here(&mut self) {
        self.wanted += 1;
    }

    pub fn is_written(&self) -> bool {
        self.wanted == self.written || self.is_newer || self.board.is_none()
    }

    /// `slot` is where the game on the board is stored. The number is for [`Self::confirm`].
    pub fn change(&self, slot: Option<&Slot>, now: u64) -> Option<(u64, Change)> {
        let record = self.board.as_ref().filter(|_| !self.is_written())?;
        let current = match slot {
            Some(slot) => Current::Stored { slot: slot.clone() },
            None => Current::Unbegun(record.clone().into()),
        };
        let effect = Effect::Put(seal(&current, now));
        Some((self.wanted, Change { key: CURRENT.into(), expected: Expected::Anything, effect }))
    }

    pub fn confirm(&mut self, number: u64) {
        self.written = number;
    }
}
