//! The games that this window has to save: the current game, and any others not yet written.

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
    pub fn add(&mut self, save: PendingSave) -> SaveId {
        self.last_id.0 += 1;
        self.saves.insert(self.last_id, save);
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

    /// The previous current game stays in the list only until it has been written.
    pub fn set_current(&mut self, id: Option<SaveId>) {
        let previous = std::mem::replace(&mut self.current, id).filter(|&it| Some(it) != id);
        if let Some(previous) = previous
            && self.saves.get(&previous).is_some_and(|save| save.status != SaveStatus::Unwritten)
        {
            self.saves.remove(&previous);
        }
    }

    pub fn open(&mut self, game: &StoredGame) {
        let is_waiting =
            |save: &PendingSave| save.status == SaveStatus::Unwritten && save.game == *game;
        let waiting = self.saves.iter().find(|(_, save)| is_waiting(save)).map(|(&it, _)| it);
        let id = waiting.unwrap_or_else(|| {
            self.add(PendingSave::new(game.clone(), SaveOrigin::Existing, SaveStatus::Written))
        });
        if let Some(save) = self.saves.get_mut(&id).filter(|it| it.origin == SaveOrigin::Restored) {
            // A restored game that is new to this device may need to find a free slot.
            save.origin =
                if save.game.text.is_some() { SaveOrigin::Existing } else { SaveOrigin::New };
        }
        self.set_current(Some(id));
    }

    /// Saves the current game. A game that is not stored yet is skipped until it is worth saving.
    pub fn save_current(&mut self, record: &GameRecord, is_worth_saving: bool, saved_at: u64) {
        let save = self.current.and_then(|id| self.saves.get_mut(&id));
        match save.filter(|save| save.game.record.id == record.id) {
            Some(save) if save.status == SaveStatus::Deleted || save.game.record == *record => {}
            Some(PendingSave { game, status, .. }) => {
                // Viewing a finished game does not change its date.
                if record.outcome.is_none() || record.outcome != game.record.outcome {
                    game.saved_at = saved_at;
                }
                game.record = record.clone();
                *status = SaveStatus::Unwritten;
            }
            None => {
                let slot = Slot::from_id(record.id);
                let game = StoredGame { slot, saved_at, record: record.clone(), text: None };
                let id = is_worth_saving.then(|| {
                    self.add(PendingSave::new(game, SaveOrigin::New, SaveStatus::Unwritten))
                });
                self.set_current(id);
            }
        }
    }

    pub fn remove(&mut self, slot: &Slot) -> Vec<StorageWrite> {
        let gone = self.saves.extract_if(.., |_, save| save.game.slot == *slot);
        gone.filter_map(|(_, save)| save.cleanup).collect()
    }

    pub fn count_besides_current(&self) -> usize {
        self.saves.len() - usize::from(self.current().is_some())
    }

    pub fn unwritten(&self) -> impl Iterator<Item = &PendingSave> {
        self.saves.values().filter(|save| save.status == SaveStatus::Unwritten)
    }

    pub fn current_write(&self) -> Option<(SaveId, StorageWrite)> {
        self.current.and_then(|id| Some((id, self.saves.get(&id)?.pending_write()?)))
    }

    pub fn other_writes(&self) -> impl Iterator<Item = (SaveId, StorageWrite)> {
        let others = self.saves.iter().filter(|&(&id, _)| Some(id) != self.current);
        others.filter_map(|(&id, save)| Some((id, save.pending_write()?)))
    }

    /// If the save is now complete, returns its origin, its status and its cleanup write.
    pub fn on_write_result(
        &mut self,
        id: SaveId,
        sent: WriteOp,
        result: WriteResult,
    ) -> Option<(SaveOrigin, SaveStatus, Option<StorageWrite>)> {
        let (save, WriteOp::Put(text)) = (self.saves.get_mut(&id)?, sent) else {
            return None;
        };
        match result {
            WriteResult::Done => save.confirm(text),
            WriteResult::Conflict(found) => save.on_conflict(found),
        }
        if save.status == SaveStatus::Unwritten {
            return None;
        }
        let completed = (save.origin, save.status, save.cleanup.take());
        if self.current != Some(id) {
            self.saves.remove(&id);
        }
        Some(completed)
    }
}
