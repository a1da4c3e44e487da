//! The games that this window has to write: the one on the board, and any still on their way.

use std::collections::BTreeMap;

use super::{
    library::{Slot, StoredGame},
    pending_save::{PendingSave, SaveOrigin, SaveStatus},
};
use crate::{
    platform::backend::{StorageWrite, WriteOp, WriteResult},
    record::GameRecord,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SaveId(u64);

#[derive(Default)]
pub struct PendingSaves {
    saves: BTreeMap<SaveId, PendingSave>,
    current: Option<SaveId>,
    last_id: SaveId,
}

impl PendingSaves {
    pub fn add(&mut self, filing: PendingSave) -> SaveId {
        self.last_id.0 += 1;
        self.saves.insert(self.last_id, filing);
        self.last_id
    }

    pub fn current(&self) -> Option<&StoredGame> {
        Some(&self.saves.get(&self.current?)?.game)
    }

    fn current_status(&self) -> Option<SaveStatus> {
        Some(self.saves.get(&self.current?)?.status)
    }

    pub fn is_current_deleted(&self) -> bool {
        self.current_status() == Some(SaveStatus::Deleted)
    }

    pub fn is_current_written(&self) -> bool {
        self.current_status() != Some(SaveStatus::Unwritten)
    }

    /// The game that was there is forgotten once it has been written.
    pub fn set_current(&mut self, ticket: Option<SaveId>) {
        let left = std::mem::replace(&mut self.current, ticket).filter(|&it| Some(it) != ticket);
        if let Some(left) = left
            && self.saves.get(&left).is_some_and(|filing| filing.status != SaveStatus::Unwritten)
        {
            self.saves.remove(&left);
        }
    }

    pub fn open(&mut self, game: &StoredGame) {
        let is_it =
            |filing: &PendingSave| filing.status == SaveStatus::Unwritten && filing.game == *game;
        let waiting = self.saves.iter().find(|(_, filing)| is_it(filing)).map(|(&it, _)| it);
        let ticket = waiting.unwrap_or_else(|| {
            self.add(PendingSave::new(game.clone(), SaveOrigin::Existing, SaveStatus::Written))
        });
        if let Some(filing) =
            self.saves.get_mut(&ticket).filter(|it| it.origin == SaveOrigin::Restored)
        {
            // A game that is new here may have to look for a free slot.
            filing.origin =
                if filing.game.text.is_some() { SaveOrigin::Existing } else { SaveOrigin::New };
        }
        self.set_current(Some(ticket));
    }

    /// Saves the game on the board. One that is not yet stored waits until it `has_begun`.
    pub fn save_current(&mut self, record: &GameRecord, has_begun: bool, saved_at: u64) {
        let filing = self.current.and_then(|ticket| self.saves.get_mut(&ticket));
        match filing.filter(|filing| filing.game.record.id == record.id) {
            Some(filing)
                if filing.status == SaveStatus::Deleted || filing.game.record == *record => {}
            Some(PendingSave { game, status: fate, .. }) => {
                // A finished game keeps its date when it is only looked at.
                if record.outcome.is_none() || record.outcome != game.record.outcome {
                    game.saved_at = saved_at;
                }
                (game.record, *fate) = (record.clone(), SaveStatus::Unwritten);
            }
            None => {
                let (slot, record) = (Slot::from_id(record.id), record.clone());
                let game = StoredGame { slot, saved_at, record, text: None };
                let ticket = has_begun.then(|| {
                    self.add(PendingSave::new(game, SaveOrigin::New, SaveStatus::Unwritten))
                });
                self.set_current(ticket);
            }
        }
    }

    pub fn remove(&mut self, slot: &Slot) -> Vec<StorageWrite> {
        let gone = self.saves.extract_if(.., |_, filing| filing.game.slot == *slot);
        gone.filter_map(|(_, filing)| filing.cleanup).collect()
    }

    pub fn unwritten(&self) -> impl Iterator<Item = &PendingSave> {
        self.saves.values().filter(|filing| filing.status == SaveStatus::Unwritten)
    }

    pub fn current_write(&self) -> Option<(SaveId, StorageWrite)> {
        self.current.and_then(|ticket| Some((ticket, self.saves.get(&ticket)?.pending_write()?)))
    }

    pub fn other_writes(&self) -> impl Iterator<Item = (SaveId, StorageWrite)> {
        let others = self.saves.iter().filter(|&(&ticket, _)| Some(ticket) != self.current);
        others.filter_map(|(&ticket, filing)| Some((ticket, filing.pending_write()?)))
    }

    /// If that settles the game: its claim, its fate, and what may now be removed.
    pub fn on_write_result(
        &mut self,
        ticket: SaveId,
        sent: WriteOp,
        receipt: WriteResult,
    ) -> Option<(SaveOrigin, SaveStatus, Option<StorageWrite>)> {
        let (filing, WriteOp::Put(text)) = (self.saves.get_mut(&ticket)?, sent) else {
            return None;
        };
        match receipt {
            WriteResult::Done => filing.confirm(text),
            WriteResult::Conflict(found) => filing.on_conflict(found),
        }
        if filing.status == SaveStatus::Unwritten {
            return None;
        }
        let settled = (filing.origin, filing.status, filing.cleanup.take());
        if self.current != Some(ticket) {
            self.saves.remove(&ticket);
        }
        Some(settled)
    }
}
