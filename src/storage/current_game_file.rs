//! Which game was last on a board, for the next start to continue.

use serde::{Deserialize, Serialize};

use super::{
    format::{ReadError, decode_data, encode},
    library::Slot,
};
use crate::{
    game::Session,
    platform::backend::{Precondition, StorageWrite, WriteOp},
    record::GameRecord,
};

pub const CURRENT_KEY: &str = "current";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LastGame {
    Stored {
        slot: Slot,
    },
    /// Not in the library, but its seats and its flip are remembered.
    #[serde(rename = "Unbegun")]
    NotStarted(Box<GameRecord>),
}

#[derive(Default)]
pub struct CurrentGameFile {
    /// The game on this window's board, as it was last kept.
    record: Option<GameRecord>,
    /// Grows with every change, since another window may have moved the bookmark in between.
    revision: u64,
    written_revision: u64,
    is_newer: bool,
}

impl CurrentGameFile {
    pub fn read(&mut self, text: &str) -> Result<LastGame, ReadError> {
        decode_data(text).inspect_err(|&fault| self.is_newer = fault == ReadError::Newer)
    }

    /// Returns the session's record, if it is not as it was last kept.
    pub fn update(&mut self, session: &Session) -> Option<GameRecord> {
        let record = session.record();
        (self.record.as_ref() != Some(&record)).then(|| self.record.insert(record).clone())
    }

    pub fn clear(&mut self) {
        self.record = None;
    }

    /// For a game that format 1 would have continued, unless there is a bookmark by then.
    pub fn initial_write(slot: Slot, now: u64) -> StorageWrite {
        let effect = WriteOp::Put(encode(&LastGame::Stored { slot }, now));
        StorageWrite {
            key: CURRENT_KEY.into(),
            precondition: Precondition::Exactly(None),
            op: effect,
        }
    }

    pub fn mark_dirty(&mut self) {
        self.revision += 1;
    }

    pub fn is_written(&self) -> bool {
        self.revision == self.written_revision || self.is_newer || self.record.is_none()
    }

    /// `slot` is where the game on the board is stored. The number is for [`Self::confirm`].
    pub fn pending_write(&self, slot: Option<&Slot>, now: u64) -> Option<(u64, StorageWrite)> {
        let record = self.record.as_ref().filter(|_| !self.is_written())?;
        let current = match slot {
            Some(slot) => LastGame::Stored { slot: slot.clone() },
            None => LastGame::NotStarted(record.clone().into()),
        };
        let effect = WriteOp::Put(encode(&current, now));
        Some((
            self.revision,
            StorageWrite {
                key: CURRENT_KEY.into(),
                precondition: Precondition::Anything,
                op: effect,
            },
        ))
    }

    pub fn confirm(&mut self, number: u64) {
        self.written_revision = number;
    }
}
