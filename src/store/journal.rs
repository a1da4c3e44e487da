//! The profile in storage. Each run of the game adds one page to it and changes no other, so two
//! windows cannot come into conflict.

use super::format::{Fault, seal, unseal_any};
use crate::{
    journey::Facts,
    platform::storage::{Change, Effect, Expected},
    progress::{Deed, GameResult, Logged, Profile},
    record::GameRecord,
};

pub const PROFILE: &str = "profile/";

pub struct Journal {
    pub profile: Profile,
    key: String,
    page: Vec<Logged>,
    /// How much of the page has reached storage.
    written: usize,
}

impl Journal {
    pub fn new(random: u64) -> Self {
        let key = format!("{PROFILE}{random:016x}");
        Self { profile: Profile::default(), key, page: Vec::new(), written: 0 }
    }

    pub fn read_page(&mut self, text: &str) -> Result<(), Fault> {
        for logged in unseal_any::<Vec<Logged>>(text)? {
            self.profile.add(logged);
        }
        Ok(())
    }

    pub fn add(&mut self, deed: Deed, at: u64) {
        let logged = Logged { at, deed };
        if self.profile.add(logged.clone()) {
            self.page.push(logged);
        }
    }

    /// Does nothing if the game is known to have ended so: an older format logged it differently.
    pub fn add_result(&mut self, result: Option<GameResult>, at: u64) {
        if let Some(result) = result
            && self.profile.result_of(result.game).is_none_or(|it| it.outcome != result.outcome)
        {
            self.add(Deed::Finished(result), at);
        }
    }

    /// Apart from the result, since it takes a replay, and the library has thousands of results.
    pub fn add_facts(&mut self, record: &GameRecord, at: u64) {
        if let Some(GameResult { game, outcome, side, .. }) = GameResult::of(record)
            && let Ok(played) = record.replay()
        {
            self.add(Deed::Noted { game, outcome, facts: Facts::of(&played, side) }, at);
        }
    }

    pub fn is_written(&self) -> bool {
        self.written == self.page.len()
    }

    /// With the number of deeds in it.
    pub fn change(&self, now: u64) -> Option<(usize, Change)> {
        let effect = (!self.is_written()).then(|| Effect::Put(seal(&self.page, now)))?;
        Some((
            self.page.len(),
            Change { key: self.key.clone(), expected: Expected::Anything, effect },
        ))
    }

    pub fn confirm(&mut self, deeds: usize) {
        self.written = deeds;
    }
}
