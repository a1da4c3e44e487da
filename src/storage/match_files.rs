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
    /// What storage is taken to hold for each.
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

    /// Adds whatever `record` has that is not known yet.
    pub fn add(&mut self, record: &MatchRecord) {
        let mut merged = self.get(record.id).unwrap_or(record).clone();
        merged.merge(record);
        if self.get(record.id) != Some(&merged) {
            self.records.insert(record.id, merged);
            self.unwritten.insert(record.id);
        }
    }

    /// Takes in what storage holds, which has precedence over what this window has yet to write.
    pub fn read(&mut self, text: &str) -> Result<(), ReadError> {
        let stored: MatchRecord = decode_data(text)?;
        self.texts.insert(stored.id, text.into());
        self.unwritten.remove(&stored.id);
        if let Some(ours) = self.records.insert(stored.id, stored) {
            self.add(&ours);
        }
        Ok(())
    }

    /// A write was not made, because storage held `found` instead.
    pub fn on_conflict(&mut self, id: GameId, found: Option<&str>) -> Result<(), ReadError> {
        self.texts.remove(&id);
        let read = found.map_or(Ok(()), |text| self.read(text));
        if found.is_some() && !self.texts.contains_key(&id) {
            // It is unreadable or another match's, and writing again would find the same.
            self.unwritten.remove(&id);
        }
        read
    }

    pub fn pending_writes(&self, now: u64) -> impl Iterator<Item = (MatchRecord, StorageWrite)> {
        self.unwritten.iter().filter_map(|&id| self.get(id)).map(move |record| {
            let change = StorageWrite {
                key: format!("{MATCHES_PREFIX}{}", record.id),
                precondition: Precondition::Exactly(self.texts.get(&record.id).cloned()),
                op: WriteOp::Put(encode(record, now)),
            };
            (record.clone(), change)
        })
    }

    pub fn confirm(&mut self, sent: &MatchRecord, effect: WriteOp) {
        if let WriteOp::Put(text) = effect {
            self.texts.insert(sent.id, text);
        }
        if self.get(sent.id) == Some(sent) {
            self.unwritten.remove(&sent.id);
        }
    }
}
