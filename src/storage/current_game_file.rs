//! The `current` entry, which tells the next start which game to continue.

use serde::{Deserialize, Serialize};

use super::{
    format::{ReadError, encode},
    library::Slot,
    migrations,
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
    /// The game is not in the library yet, so its record is stored here.
    #[serde(rename = "Unbegun")]
    NotStarted(Box<GameRecord>),
}

#[derive(Default)]
pub struct CurrentGameFile {
    /// This window's current game, as last saved.
    record: Option<GameRecord>,
    /// Increases with every change to the game. Each one rewrites the entry, even with the same
    /// slot, because another window may have pointed it at its own game.
    revision: u64,
    written_revision: u64,
    is_newer: bool,
}

impl LastGame {
    pub fn slot(&self) -> Slot {
        match self {
            Self::Stored { slot } => slot.clone(),
            // The game may have begun, and been stored, just before the window was killed.
            Self::NotStarted(record) => Slot::from_id(record.id),
        }
    }
}

impl CurrentGameFile {
    pub fn read(&mut self, text: &str) -> Result<LastGame, ReadError> {
        migrations::read_last_game(text)
            .inspect_err(|&error| self.is_newer = error == ReadError::Newer)
    }

    /// Returns the session's record if it has changed since the last call.
    pub fn update(&mut self, session: &Session) -> Option<GameRecord> {
        let record = session.record();
        (self.record.as_ref() != Some(&record)).then(|| self.record.insert(record).clone())
    }

    pub fn clear(&mut self) {
        self.record = None;
    }

    /// A write that points the entry at `slot`, unless the entry already exists.
    pub fn initial_write(slot: Slot, now: u64) -> StorageWrite {
        let op = WriteOp::Put(encode(&LastGame::Stored { slot }, now));
        StorageWrite { key: CURRENT_KEY.into(), precondition: Precondition::Exactly(None), op }
    }

    pub fn mark_dirty(&mut self) {
        self.revision += 1;
    }

    pub fn is_written(&self) -> bool {
        self.revision == self.written_revision || self.is_newer || self.record.is_none()
    }

    /// `slot` is the current game's. Pass the returned revision to [`Self::confirm`].
    pub fn pending_write(&self, slot: Option<&Slot>, now: u64) -> Option<(u64, StorageWrite)> {
        if self.is_written() {
            return None;
        }
        let record = self.record.as_ref()?;
        let current = match slot {
            Some(slot) => LastGame::Stored { slot: slot.clone() },
            None => LastGame::NotStarted(record.clone().into()),
        };
        let op = WriteOp::Put(encode(&current, now));
        Some((
            self.revision,
            StorageWrite { key: CURRENT_KEY.into(), precondition: Precondition::Anything, op },
        ))
    }

    pub fn confirm(&mut self, revision: u64) {
        self.written_revision = revision;
    }
}
