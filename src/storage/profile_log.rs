//! The profile in storage. Each run of the program writes its new events under a key of its own, so
//! two windows never conflict.

use super::{
    format::{ReadError, encode},
    migrations,
};
use crate::{
    journey::PlayerStats,
    platform::backend::{Precondition, StorageWrite, WriteOp},
    progress::{GameResult, LogEntry, Profile, ProfileEvent},
    record::GameRecord,
};

pub const PROFILE_PREFIX: &str = "profile/";

pub struct ProfileLog {
    pub profile: Profile,
    key: String,
    new_entries: Vec<LogEntry>,
    /// How many of `new_entries` have been written.
    written: usize,
}

impl ProfileLog {
    pub fn new(random: u64) -> Self {
        let key = format!("{PROFILE_PREFIX}{random:016x}");
        Self { profile: Profile::default(), key, new_entries: Vec::new(), written: 0 }
    }

    pub fn read(&mut self, text: &str) -> Result<(), ReadError> {
        for entry in migrations::read_log(text)? {
            self.profile.add(entry);
        }
        Ok(())
    }

    pub fn add(&mut self, event: ProfileEvent, at: u64) {
        let entry = LogEntry { at, event };
        if self.profile.add(entry.clone()) {
            self.new_entries.push(entry);
        }
    }

    /// Skips a result whose outcome is already logged, even if other fields differ.
    pub fn add_result(&mut self, result: Option<GameResult>, at: u64) {
        if let Some(result) = result
            && self.profile.result_of(result.game).is_none_or(|it| it.outcome != result.outcome)
        {
            self.add(ProfileEvent::GameFinished(result), at);
        }
    }

    /// Separate from [`Self::add_result`], because replaying a whole library's games would be slow.
    pub fn add_stats(&mut self, record: &GameRecord, at: u64) {
        if let Some(GameResult { game, outcome, side, .. }) = GameResult::from_record(record)
            && let Ok(played) = record.replay()
        {
            let stats = PlayerStats::from_game(&played, side);
            self.add(ProfileEvent::GameStats { game, outcome, stats }, at);
        }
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
