//! The `recent` entry, which names the newest games of a large library, so that those can be shown
//! while the rest is read. It is only a hint: it may be stale, and any window may overwrite it.

use super::{
    format::{decode_data, encode},
    library::{Slot, StoredGame},
};
use crate::platform::backend::{Precondition, StorageWrite, WriteOp};

pub const RECENT_KEY: &str = "recent";
/// A few screens of the list.
const MAX_SLOTS: usize = 40;
/// A smaller library is read at once, and has no such entry.
const MIN_LIBRARY_SIZE: usize = 500;

#[derive(Default)]
pub struct RecentGames {
    /// Newest first.
    slots: Vec<Slot>,
    written: Vec<Slot>,
}

impl RecentGames {
    /// An unreadable entry is left empty, and the next reading of the library replaces it.
    pub fn read(&mut self, text: &str) {
        self.slots = decode_data(text).unwrap_or_default();
        self.slots.retain(Slot::is_safe);
        self.slots.truncate(MAX_SLOTS);
        self.written.clone_from(&self.slots);
    }

    pub fn keys(&self) -> Vec<String> {
        self.slots.iter().map(Slot::key).collect()
    }

    /// `games` is the whole library, newest first.
    pub fn set_from(&mut self, games: &[StoredGame]) {
        if games.len() >= MIN_LIBRARY_SIZE || !self.slots.is_empty() {
            self.slots = games.iter().take(MAX_SLOTS).map(|game| game.slot.clone()).collect();
        }
    }

    pub fn add(&mut self, slot: &Slot) {
        if !self.slots.is_empty() && !self.slots.contains(slot) {
            self.slots.insert(0, slot.clone());
            self.slots.truncate(MAX_SLOTS);
        }
    }

    /// Pass the returned slots to [`Self::confirm`].
    pub fn pending_write(&self, now: u64) -> Option<(Vec<Slot>, StorageWrite)> {
        if self.slots == self.written {
            return None;
        }
        let op = WriteOp::Put(encode(&self.slots, now));
        let write =
            StorageWrite { key: RECENT_KEY.into(), precondition: Precondition::Anything, op };
        Some((self.slots.clone(), write))
    }

    pub fn confirm(&mut self, slots: Vec<Slot>) {
        self.written = slots;
    }
}
