//! Making a backup, and merging one in.

use super::Store;
use crate::{
    platform::{
        backend::{Precondition, StorageWrite, WriteOp},
        now,
    },
    storage::{
        backup::Backup,
        library::StoredGame,
        pending_save::{PendingSave, SaveOrigin, SaveStatus},
        restore_plan::{LocalData, RestorePlan, RestorePreview},
        tombstone::Tombstone,
    },
    view::Msg,
};

impl Store {
    /// The text of a backup, once the library has been read.
    pub(crate) fn create_backup(&self) -> Option<Result<String, Msg>> {
        let library = self.library()?;
        let backup = Backup {
            settings: self.settings().clone(),
            profile: self.profile().log(),
            games: library.games.clone(),
            deleted: library.deleted.iter().map(|tombstone| tombstone.slot.clone()).collect(),
            matches: self.matches.all().cloned().collect(),
            current: self.current_slot().cloned(),
        };
        Some(backup.write(now()))
    }

    fn plan_restore(&self, backup: &Backup, is_board_free: bool) -> Option<RestorePlan> {
        let device = LocalData {
            library: self.library()?,
            profile: self.profile(),
            settings: self.settings(),
            current_slot: self.current_slot(),
            is_board_free,
        };
        Some(RestorePlan::new(backup, &device))
    }

    /// None until the library has been read.
    pub(crate) fn preview_restore(
        &self,
        backup: &Backup,
        is_board_free: bool,
    ) -> Option<RestorePreview> {
        Some(self.plan_restore(backup, is_board_free)?.preview)
    }

    /// Adds what the backup has and this device has not, once the library has been read. It takes
    /// nothing away. Returns the game to put on the board.
    pub(crate) fn restore(&mut self, backup: &Backup, is_board_free: bool) -> Option<StoredGame> {
        let plan = self.plan_restore(backup, is_board_free)?;
        for logged in &backup.profile {
            self.profile_log.add(logged.event.clone(), logged.at);
        }
        for record in &backup.matches {
            self.matches.add(record);
        }
        *self.settings_mut() = plan.settings;
        self.cleanups.extend(backup.deleted.iter().map(|slot| StorageWrite {
            key: slot.key(),
            precondition: Precondition::Exactly(None),
            op: WriteOp::Put(Tombstone::new(slot, None, now()).text),
        }));
        *self.restored_games.get_or_insert_default() += plan.games.len();
        for game in plan.games {
            self.saves.add(PendingSave::new(game, SaveOrigin::Restored, SaveStatus::Unwritten));
        }
        self.write_queue.retry_now();
        plan.game_to_open
    }

    pub(super) fn finish_restore(&mut self) {
        let is_done = self.profile_log.is_written()
            && self.saves.unwritten().all(|filing| filing.origin != SaveOrigin::Restored);
        if let Some(added) = self.restored_games.take_if(|_| is_done) {
            self.notices.push(Msg::Restored { added });
            self.read_library();
        }
    }
}
