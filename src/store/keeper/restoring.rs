//! Making a backup, and merging one in.

use super::Store;
use crate::{
    platform::{
        now,
        storage::{Change, Effect, Expected},
    },
    store::{
        backup::Backup,
        deleted::Tombstone,
        filing::{Claim, Fate, Filing},
        library::StoredGame,
        restore_plan::{Device, RestorePlan, RestorePreview},
    },
    view::Msg,
};

impl Store {
    /// The text of a backup, once the library has been read.
    pub(crate) fn back_up(&self) -> Option<Result<String, Msg>> {
        let library = self.library()?;
        let backup = Backup {
            settings: self.settings().clone(),
            profile: self.profile().log(),
            games: library.games.clone(),
            deleted: library.deleted.iter().map(|tombstone| tombstone.slot.clone()).collect(),
            matches: self.matches.all().cloned().collect(),
            current: self.slot_on_board().cloned(),
        };
        Some(backup.write(now()))
    }

    fn plan_restore(&self, backup: &Backup, is_board_free: bool) -> Option<RestorePlan> {
        let device = Device {
            library: self.library()?,
            profile: self.profile(),
            settings: self.settings(),
            slot_on_board: self.slot_on_board(),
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
            self.journal.add(logged.deed.clone(), logged.at);
        }
        for record in &backup.matches {
            self.matches.add(record);
        }
        *self.settings_mut() = plan.settings;
        self.chores.extend(backup.deleted.iter().map(|slot| Change {
            key: slot.key(),
            expected: Expected::Exactly(None),
            effect: Effect::Put(Tombstone::new(slot, None, now()).text),
        }));
        *self.restored_games.get_or_insert_default() += plan.games.len();
        for game in plan.games {
            self.shelf.add(Filing::new(game, Claim::Restored, Fate::Unwritten));
        }
        self.courier.hurry();
        plan.for_board
    }

    pub(super) fn conclude_restore(&mut self) {
        let is_done = self.journal.is_written()
            && self.shelf.unwritten().all(|filing| filing.claim != Claim::Restored);
        if let Some(added) = self.restored_games.take_if(|_| is_done) {
            self.notices.push(Msg::Restored { added });
            self.read_library();
        }
    }
}
