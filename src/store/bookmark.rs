//! Which game was last on a board, for the next start to continue.

use serde::{Deserialize, Serialize};

use super::{
    format::{Fault, seal, unseal_any},
    library::Slot,
};
use crate::{
    platform::storage::{Change, Effect, Expected},
    record::{GameRecord, Seat},
    rules::BySide,
};

pub const CURRENT: &str = "current";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Current {
    /// A finished game keeps the players that it had, so those chosen for the next are here.
    Stored { slot: Slot, seats: BySide<Seat> },
    /// Not in the library, but its seats and its flip are remembered.
    Unbegun(Box<GameRecord>),
}

#[derive(Default)]
pub struct Bookmark {
    /// The game on this window's board, and its seats.
    pub board: Option<(GameRecord, BySide<Seat>)>,
    /// Grows with every change, since another window may have moved the bookmark in between.
    wanted: u64,
    written: u64,
    is_newer: bool,
}

impl Bookmark {
    pub fn read(&mut self, text: &str) -> Result<Current, Fault> {
        unseal_any(text).inspect_err(|&fault| self.is_newer = fault == Fault::Newer)
    }

    pub fn move_here(&mut self) {
        self.wanted += 1;
    }

    /// `slot` is where the game on the board is stored. The number is for [`Self::confirm`].
    pub fn change(&self, slot: Option<&Slot>, now: u64) -> Option<(u64, Change)> {
        let is_due = self.wanted > self.written && !self.is_newer;
        let (record, seats) = self.board.as_ref().filter(|_| is_due)?;
        let current = match slot {
            Some(slot) => Current::Stored { slot: slot.clone(), seats: seats.clone() },
            None => Current::Unbegun(record.clone().into()),
        };
        let effect = Effect::Put(seal(&current, now));
        Some((self.wanted, Change { key: CURRENT.into(), expected: Expected::Anything, effect }))
    }

    pub fn confirm(&mut self, number: u64) {
        self.written = number;
    }
}
