//! The matches in storage. A game's points, once stored, are never replaced.

use std::collections::{BTreeMap, BTreeSet};

use super::format::{ReadError, decode_data, encode};
use crate::{
    platform::backend::{Precondition, StorageWrite, WriteOp},
    record::{GameId, MatchRecord},
};

pub const MATCHES_PREFIX: &str = "matches/";

#[derive(Default)]
pub struct MatchFiles {
    records: BTreeMap<GameId, MatchRecord>,
    /// The text that storage is expected to hold for each match.
    texts: BTreeMap<GameId, String>,
    unwritten: BTreeSet<GameId>,
}

impl MatchFiles {
    pub fn get(&self, id: GameId) -> Option<&MatchRecord> {
        self.records.get(&id)
    }

    pub fn all(&self) -> impl Iterator<Item = &MatchRecord> {
        self.records.values()
    }

    /// Merges in any games and points of `record` that are not known yet.
    pub fn add(&mut self, record: &MatchRecord) {
        let mut merged = self.get(record.id).unwrap_or(record).clone();
        merged.merge(record);
        if self.get(record.id) != Some(&merged) {
            self.records.insert(record.id, merged);
            self.unwritten.insert(record.id);
        }
    }

    /// Loads a stored match. Stored points take precedence over this window's unwritten points.
    pub fn read(&mut self, text: &str) -> Result<(), ReadError> {
        let stored: MatchRecord = decode_data(text)?;
        self.texts.insert(stored.id, text.into());
        self.unwritten.remove(&stored.id);
        if let Some(ours) = self.records.insert(stored.id, stored) {
            self.add(&ours);
        }
        Ok(())
    }

    /// Handles a write that was rejected because storage held `found`.
    pub fn on_conflict(&mut self, id: GameId, found: Option<&str>) -> Result<(), ReadError> {
        self.texts.remove(&id);
        let read = found.map_or(Ok(()), |text| self.read(text));
        if found.is_some() && !self.texts.contains_key(&id) {
            // The text is unreadable or belongs to another match, so a retry would fail again.
            self.unwritten.remove(&id);
        }
        read
    }

    pub fn pending_writes(&self, now: u64) -> impl Iterator<Item = (MatchRecord, StorageWrite)> {
        self.unwritten.iter().filter_map(|&id| self.get(id)).map(move |record| {
            let write = StorageWrite {
                key: format!("{MATCHES_PREFIX}{}", record.id),
                precondition: Precondition::Exactly(self.texts.get(&record.id).cloned()),
                op: WriteOp::Put(encode(record, now)),
            };
            (record.clone(), write)
        })
    }

    pub fn confirm(&mut self, sent: &MatchRecord, op: WriteOp) {
        if let WriteOp::Put(text) = op {
            self.texts.insert(sent.id, text);
        }
        if self.get(sent.id) == Some(sent) {
            self.unwritten.remove(&sent.id);
        }
    }
}
