//! The profile in storage. Each run of the game adds one page to it and changes no other, so two
//! windows cannot come into conflict.

use super::format::{ReadError, decode_data, encode};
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
    /// How much of the page has reached storage.
    written: usize,
}

impl ProfileLog {
    pub fn new(random: u64) -> Self {
        let key = format!("{PROFILE_PREFIX}{random:016x}");
        Self { profile: Profile::default(), key, new_entries: Vec::new(), written: 0 }
    }

    pub fn read(&mut self, text: &str) -> Result<(), ReadError> {
        for logged in decode_data::<Vec<LogEntry>>(text)? {
            self.profile.add(logged);
        }
        Ok(())
    }

    pub fn add(&mut self, deed: ProfileEvent, at: u64) {
        let logged = LogEntry { at, event: deed };
        if self.profile.add(logged.clone()) {
            self.new_entries.push(logged);
        }
    }

    /// Does nothing if the game is known to have ended so: an older format logged it differently.
    pub fn add_result(&mut self, result: Option<GameResult>, at: u64) {
        if let Some(result) = result
            && self.profile.result_of(result.game).is_none_or(|it| it.outcome != result.outcome)
        {
            self.add(ProfileEvent::GameFinished(result), at);
        }
    }

    /// Apart from the result, since it takes a replay, and the library has thousands of results.
    pub fn add_stats(&mut self, record: &GameRecord, at: u64) {
        if let Some(GameResult { game, outcome, side, .. }) = GameResult::from_record(record)
            && let Ok(played) = record.replay()
        {
            self.add(
                ProfileEvent::GameStats {
                    game,
                    outcome,
                    facts: PlayerStats::from_game(&played, side),
                },
                at,
            );
        }
    }

    pub fn is_written(&self) -> bool {
        self.written == self.new_entries.len()
    }

    /// With the number of deeds in it.
    pub fn pending_write(&self, now: u64) -> Option<(usize, StorageWrite)> {
        let effect = (!self.is_written()).then(|| WriteOp::Put(encode(&self.new_entries, now)))?;
        Some((
            self.new_entries.len(),
            StorageWrite {
                key: self.key.clone(),
                precondition: Precondition::Anything,
                op: effect,
            },
        ))
    }

    pub fn confirm(&mut self, deeds: usize) {
        self.written = deeds;
    }
}
