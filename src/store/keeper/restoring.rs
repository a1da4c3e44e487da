//! Making a backup, and merging one in.

use super::{Restoring, Store};
use crate::{
    platform::{
        now,
        storage::{Change, Effect, Expected},
    },
    store::{
        backup::Backup,
        filing::{Claim, Fate, Filing},
        library::{Library, tombstone},
        settings::Settings,
    },
    view::Msg,
};

impl Store {
    /// The text of a backup, once the library has been read.
    pub(crate) fn back_up(&self) -> Option<Result<String, Msg>> {
        let Library { games, deleted, .. } = self.library.clone()?;
        let (settings, profile) = (self.settings().clone(), self.profile().log());
        Some(Backup { settings, profile, games, deleted }.write(now()))
    }

    /// Adds what the backup has and this device has not. It takes nothing away.
    pub(crate) fn restore(&mut self, backup: Backup) {
        for logged in backup.profile {
            self.journal.add(logged.deed, logged.at);
        }
        *self.settings_mut() = self.settings().merged(&Settings::default(), &backup.settings);
        for game in backup.games {
            self.shelf.add(Filing::new(game, Claim::Restored, Fate::Unwritten));
        }
        self.chores.extend(backup.deleted.iter().map(|slot| Change {
            key: slot.key(),
            expected: Expected::Exactly(None),
            effect: Effect::Put(tombstone(now())),
        }));
        self.restoring.get_or_insert_default();
        self.courier.hurry();
    }

    pub(super) fn conclude_restore(&mut self) {
        let is_done = self.journal.is_written()
            && self.shelf.unwritten().all(|filing| filing.claim != Claim::Restored);
        if let Some(Restoring { added, deleted }) = self.restoring.take_if(|_| is_done) {
            let restored = Msg::Restored { added };
            self.notices.push(match deleted {
                0 => restored,
                _ => restored.then(Msg::StayDeleted { deleted }),
            });
            self.read_library();
        }
    }
}
