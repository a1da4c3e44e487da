//! Making a backup, and merging one in.

use super::{StorageProgress, Store, writing::MAX_GAMES_PER_BATCH};
use crate::{
    platform::{
        backend::{Precondition, StorageWrite, WriteOp},
        now,
    },
    progress::Profile,
    storage::{
        backup::Backup,
        library::{Library, StoredGame},
        pending_save::{PendingSave, SaveOrigin, SaveStatus},
        settings::Settings,
        tombstone::Tombstone,
    },
    view::Msg,
};

impl Store {
    /// The text of a backup file. `library` must be loaded.
    pub fn create_backup(
        &self,
        library: &Library,
        settings: &Settings,
        profile: &Profile,
    ) -> Result<String, Msg> {
        let backup = Backup {
            settings: settings.clone(),
            profile: profile.log(),
            games: library.games.clone(),
            deleted: library.deleted.iter().map(|tombstone| tombstone.slot.clone()).collect(),
            matches: self.matches.all().cloned().collect(),
            current: self.current_slot().cloned(),
        };
        backup.write(now())
    }

    /// Adds what the backup has and this device lacks, and removes nothing. `games` are those of
    /// the backup's `RestorePlan`.
    pub fn restore(&mut self, backup: &Backup, games: Vec<StoredGame>, profile: &mut Profile) {
        for entry in &backup.profile {
            profile.add(entry.clone());
        }
        for record in &backup.matches {
            self.matches.add(record);
        }
        self.cleanups.extend(backup.deleted.iter().map(|slot| StorageWrite {
            key: slot.key(),
            precondition: Precondition::Exactly(None),
            op: WriteOp::Put(Tombstone::new(slot, None, now()).text),
        }));
        *self.restored_games.get_or_insert_default() += games.len();
        for game in games {
            self.saves.add(PendingSave::new(game, SaveOrigin::Restored, SaveStatus::Unwritten));
        }
        self.write_queue.retry_now();
    }

    pub(super) fn restore_progress(&self) -> Option<StorageProgress> {
        let total = self.restored_games.filter(|&games| games > MAX_GAMES_PER_BATCH)?;
        let remaining = self.saves.count_besides_current().min(total);
        Some(StorageProgress { done: total - remaining, remaining, is_restore: true })
    }

    /// Reports a restore only once all of it has been written.
    pub(super) fn finish_restore(&mut self) {
        let is_written = self.profile_log.is_written()
            && self.saves.unwritten().all(|save| save.origin != SaveOrigin::Restored);
        if is_written && let Some(added) = self.restored_games.take() {
            self.notices.push(Msg::Restored { added });
            self.read_library();
        }
    }
}
