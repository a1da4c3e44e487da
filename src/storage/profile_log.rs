//! The profile in storage. Each run of the program writes its new events under a key of its own, so
//! two windows never conflict.

use std::collections::HashMap;

use super::{
    format::{ReadError, encode},
    migrations,
};
use crate::{
    platform::backend::{Precondition, StorageWrite, WriteOp},
    progress::{LogEntry, Profile},
};

pub const PROFILE_PREFIX: &str = "profile/";

pub struct ProfileLog {
    key: String,
    new_entries: Vec<LogEntry>,
    /// How many of `new_entries` have been written.
    written: usize,
    /// The length of each key's text when it was last merged. A log only ever grows.
    merged_lengths: HashMap<String, usize>,
}

impl ProfileLog {
    pub fn new(random: u64) -> Self {
        let key = format!("{PROFILE_PREFIX}{random:016x}");
        Self { key, new_entries: Vec::new(), written: 0, merged_lengths: HashMap::new() }
    }

    /// Merges one run's stored entries into the profile, unless they have been merged before.
    pub fn read(&mut self, key: &str, text: &str, profile: &mut Profile) -> Result<(), ReadError> {
        if self.merged_lengths.get(key) == Some(&text.len()) {
            return Ok(());
        }
        for entry in migrations::read_log(text)? {
            profile.merge(entry);
        }
        self.merged_lengths.insert(key.into(), text.len());
        Ok(())
    }

    pub fn append(&mut self, entries: Vec<LogEntry>) {
        self.new_entries.extend(entries);
    }

    pub fn is_written(&self) -> bool {
        self.written == self.new_entries.len()
    }

    /// Pass the returned entry count to [`Self::confirm`].
    pub fn pending_write(&self, now: u64) -> Option<(usize, StorageWrite)> {
        if self.is_written() {
            return None;
        }
        let op = WriteOp::Put(encode(&self.new_entries, now));
        let write =
            StorageWrite { key: self.key.clone(), precondition: Precondition::Anything, op };
        Some((self.new_entries.len(), write))
    }

    pub fn confirm(&mut self, entry_count: usize) {
        self.written = entry_count;
    }
}
