//! What restoring a backup would do. The preview and the restore itself follow one plan.

use std::collections::{HashMap, HashSet};

use super::{
    backup::Backup,
    library::{Library, Slot, StoredGame},
    settings::Settings,
};
use crate::{progress::Profile, record::GameId, view::Msg};

pub(super) struct RestorePlan {
    /// Each game to write. One that lengthens a stored game has that game's slot and text.
    pub games: Vec<StoredGame>,
    /// The game to put on the board.
    pub game_to_open: Option<StoredGame>,
    pub settings: Settings,
    pub preview: RestorePreview,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RestorePreview {
    pub added: usize,
    pub lengthened: usize,
    /// Games by link that the backup has from the friend's side.
    pub other_side: usize,
    pub deleted: usize,
    /// Finished games, lessons and puzzles that the profile lacks.
    pub progress: usize,
    pub changes_board: bool,
    /// The names of the settings that are taken over, and of those that stay as they are here.
    pub changed_settings: Vec<Msg>,
    pub kept_settings: Vec<Msg>,
}

/// What the device has before the restore.
pub(super) struct LocalData<'a> {
    pub library: &'a Library,
    pub profile: &'a Profile,
    pub settings: &'a Settings,
    pub current_slot: Option<&'a Slot>,
    /// Whether the board has nothing to continue, and so may take the backup's current game.
    pub is_board_free: bool,
}

impl RestorePlan {
    pub fn new(backup: &Backup, device: &LocalData) -> Self {
        let mut copies: HashMap<GameId, Vec<&StoredGame>> = HashMap::new();
        for game in &device.library.games {
            copies.entry(game.record.id).or_default().push(game);
        }
        let deleted: HashSet<&Slot> = device.library.deleted.iter().map(|it| &it.slot).collect();
        let (mut games, mut for_board, mut preview) = (Vec::new(), None, RestorePreview::default());
        for game in &backup.games {
            let (record, copies) = (&game.record, copies.entry(game.record.id).or_default());
            let is_other_side = |copy: &&StoredGame| {
                let friend = copy.record.info.remote_side();
                friend.is_some() && friend != record.info.remote_side()
            };
            let shorter = copies.iter().position(|copy| record.includes(&copy.record));
            let to_write = if copies.iter().any(is_other_side) {
                preview.other_side += 1;
                continue;
            } else if copies.iter().any(|copy| copy.record.includes(record)) {
                continue;
            } else if let Some(index) = shorter {
                preview.lengthened += 1;
                let StoredGame { slot, text, .. } = copies.swap_remove(index).clone();
                StoredGame { slot, text, ..game.clone() }
            } else if deleted.contains(&game.slot) {
                preview.deleted += 1;
                continue;
            } else {
                preview.added += 1;
                game.clone()
            };
            let is_on_board = shorter.is_some() && device.current_slot == Some(&to_write.slot);
            let was_current = device.is_board_free && backup.current.as_ref() == Some(&game.slot);
            if is_on_board || (was_current && for_board.is_none()) {
                for_board = Some(to_write.clone());
            }
            games.push(to_write);
        }

        let new_deeds = backup.profile.iter().filter(|it| !device.profile.contains(&it.event));
        preview.progress = new_deeds.filter(|it| it.event.is_completion()).count();
        preview.changes_board = for_board.is_some();
        let settings = device.settings.merged(&Settings::default(), &backup.settings);
        preview.changed_settings = settings.changed_names(device.settings);
        preview.kept_settings = settings.changed_names(&backup.settings);
        preview.kept_settings.retain(|name| !preview.changed_settings.contains(name));
        Self { games, game_to_open: for_board, settings, preview }
    }
}

impl RestorePreview {
    /// A sentence for each thing that the restore does, and then for what it leaves alone.
    pub fn messages(&self) -> Vec<Msg> {
        let count = |count: usize, words: fn(usize) -> Msg| (count > 0).then(|| words(count));
        let list = |names: &[Msg]| names.iter().cloned().reduce(Msg::and_also).map(Box::new);
        let changes = [
            count(self.added, |count| Msg::GamesToAdd { count }),
            count(self.lengthened, |count| Msg::GamesToLengthen { count }),
            count(self.progress, |count| Msg::ProgressToAdd { count }),
            self.changes_board.then_some(Msg::BoardWillChange),
            list(&self.changed_settings).map(|names| Msg::SettingsToChange { names }),
        ];
        let mut words = Vec::from_iter(changes.into_iter().flatten());
        if words.is_empty() {
            words.push(Msg::NothingToRestore);
        }
        let left_alone = [
            list(&self.kept_settings).map(|names| Msg::SettingsKept { names }),
            count(self.other_side, |count| Msg::OwnSideStays { count }),
            count(self.deleted, |deleted| Msg::StayDeleted { deleted }),
        ];
        words.extend(left_alone.into_iter().flatten());
        words
    }
}
