//! Plans the restore of a backup. The preview and the restore use the same plan.

use std::collections::{HashMap, HashSet};

use super::{
    backup::Backup,
    library::{Library, Slot, StoredGame},
    settings::Settings,
};
use crate::{progress::Profile, record::GameId, view::Msg};

pub struct RestorePlan {
    /// The games to write. A game that extends a stored copy takes that copy's slot and text.
    pub games: Vec<StoredGame>,
    pub game_to_open: Option<StoredGame>,
    pub settings: Settings,
    pub preview: RestorePreview,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RestorePreview {
    pub added: usize,
    pub lengthened: usize,
    /// Games by link that are skipped, because the backup has the opponent's copy.
    pub other_side: usize,
    pub deleted: usize,
    /// Finished games, lessons and puzzles that the profile lacks.
    pub progress: usize,
    pub changes_board: bool,
    /// The names of the settings that the backup changes, and of those that keep their local value.
    pub changed_settings: Vec<Msg>,
    pub kept_settings: Vec<Msg>,
}

/// The data on this device before the restore.
pub struct LocalData<'a> {
    pub library: &'a Library,
    pub profile: &'a Profile,
    pub settings: &'a Settings,
    pub current_slot: Option<&'a Slot>,
    /// Whether there is no game to continue, so that the backup's current game may be opened.
    pub is_board_free: bool,
}

impl RestorePlan {
    pub fn new(backup: &Backup, local: &LocalData) -> Self {
        let mut copies: HashMap<GameId, Vec<&StoredGame>> = HashMap::new();
        for game in &local.library.games {
            copies.entry(game.record.id).or_default().push(game);
        }
        let deleted: HashSet<&Slot> = local.library.deleted.iter().map(|it| &it.slot).collect();
        let mut games = Vec::new();
        let mut game_to_open = None;
        let mut preview = RestorePreview::default();
        for game in &backup.games {
            let record = &game.record;
            let copies = copies.entry(record.id).or_default();
            let is_other_side = |copy: &&StoredGame| {
                let remote_side = copy.record.info.remote_side();
                remote_side.is_some() && remote_side != record.info.remote_side()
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
            let is_on_board = shorter.is_some() && local.current_slot == Some(&to_write.slot);
            let was_current = local.is_board_free && backup.current.as_ref() == Some(&game.slot);
            if is_on_board || (was_current && game_to_open.is_none()) {
                game_to_open = Some(to_write.clone());
            }
            games.push(to_write);
        }

        let new_entries = backup.profile.iter().filter(|it| !local.profile.contains(&it.event));
        preview.progress = new_entries.filter(|it| it.event.is_completion()).count();
        preview.changes_board = game_to_open.is_some();
        let settings = local.settings.merged(&Settings::default(), &backup.settings);
        preview.changed_settings = settings.changed_names(local.settings);
        preview.kept_settings = settings.changed_names(&backup.settings);
        preview.kept_settings.retain(|name| !preview.changed_settings.contains(name));
        Self { games, game_to_open, settings, preview }
    }
}

impl RestorePreview {
    /// A sentence for each change that the restore makes, and then for what it leaves unchanged.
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
