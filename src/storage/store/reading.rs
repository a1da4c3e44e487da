//! Turns the texts that storage has read into the library, the profile and the settings.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use super::{PendingRead, Store};
use crate::{
    platform::backend::{Precondition, StorageEntries, StorageRequest, StorageWrite, WriteOp},
    progress::Profile,
    storage::{
        format::{ReadError, UnreadableEntry},
        library::{GAMES_PREFIX, Library, Slot, StoredGame},
        match_files::MATCHES_PREFIX,
        migrations,
        pending_save::PendingSave,
        profile_log::{PROFILE_PREFIX, ProfileLog},
        settings_file::SETTINGS_KEY,
        tombstone::Tombstone,
    },
    view::Msg,
};

impl Store {
    /// Starts reading the library, which a later [`Self::poll`] returns.
    pub fn read_library(&mut self) {
        self.reads.push_back(PendingRead::Library);
        let prefixes = [PROFILE_PREFIX, MATCHES_PREFIX, GAMES_PREFIX];
        self.backend.send(StorageRequest::Read(prefixes.map(String::from).into()));
    }

    pub fn is_reading_library(&self) -> bool {
        self.reads.contains(&PendingRead::Library)
    }

    /// Starts reading what other windows have added to the profile, the matches and the current game.
    pub fn refresh(&mut self) {
        let slot = self.current_slot().cloned();
        let mut prefixes = vec![PROFILE_PREFIX.into(), MATCHES_PREFIX.into()];
        prefixes.extend(slot.as_ref().map(Slot::key));
        self.reads.push_back(PendingRead::Refresh(slot));
        self.backend.send(StorageRequest::Read(prefixes));
    }

    pub(super) fn on_read(
        &mut self,
        entries: Result<StorageEntries, String>,
        profile: &mut Profile,
    ) {
        self.loaded.has_read_profile = true;
        match (self.reads.pop_front(), entries) {
            (Some(PendingRead::Refresh(slot)), Ok(entries)) => {
                let found = self.library_from(entries, profile);
                self.loaded.current_game = slot.and_then(|slot| found.game(&slot).cloned());
            }
            // The player did not ask for a refresh, so its failure gets no notice.
            (Some(PendingRead::Refresh(_)), Err(_)) => {}
            (_, Ok(entries)) => self.loaded.library = Some(self.library_from(entries, profile)),
            (_, Err(detail)) => {
                self.notices.push(Msg::CannotRead { detail });
                let unwritten = self.library_from(Vec::new(), profile);
                self.loaded.library = Some(Library { is_partial: true, ..unwritten });
            }
        }
    }

    pub(super) fn read_settings(&mut self, text: Option<String>, profile: &mut Profile) {
        if let (Err(error), Some(text)) = (self.settings_file.read(text.as_deref(), profile), text)
        {
            self.handle_unreadable(UnreadableEntry { key: SETTINGS_KEY.into(), text, error });
        }
    }

    /// Returns `Ok(None)` for a deleted game. An error has already been handled.
    pub(super) fn read_game(
        &mut self,
        key: &str,
        text: &str,
    ) -> Result<Option<StoredGame>, ReadError> {
        StoredGame::read(key, text).inspect_err(|&error| {
            self.handle_unreadable(UnreadableEntry { key: key.into(), text: text.into(), error });
        })
    }

    /// Merges in the profile's entries, the matches and the games' results, and returns the games.
    pub(super) fn load_entries(
        &mut self,
        entries: StorageEntries,
        profile: &mut Profile,
    ) -> Library {
        let (games, others): (StorageEntries, StorageEntries) =
            entries.into_iter().partition(|(key, _)| key.starts_with(GAMES_PREFIX));
        for (key, text) in others {
            let result = if key.starts_with(MATCHES_PREFIX) {
                self.matches.read(&text)
            } else {
                ProfileLog::read(&text, profile)
            };
            if let Err(error) = result {
                self.handle_unreadable(UnreadableEntry { key, text, error });
            }
        }
        let mut library = Library::default();
        for (key, text) in games {
            match self.read_game(&key, &text) {
                Ok(Some(game)) => {
                    if let Some(result) = migrations::result_of(&game) {
                        profile.add_result(result, game.saved_at);
                    }
                    library.games.push(game);
                }
                Ok(None) => library.deleted.push(Tombstone { slot: Slot::from_key(&key), text }),
                Err(_) => library.is_partial = true,
            }
        }
        library
    }

    /// The library as it will be once the queued writes have been made.
    pub(super) fn library_from(
        &mut self,
        entries: StorageEntries,
        profile: &mut Profile,
    ) -> Library {
        let Library { mut games, mut deleted, is_partial, .. } =
            self.load_entries(entries, profile);
        migrations::upgrade_matches(&mut games, &mut self.matches);
        for StorageWrite { key, precondition, op } in &self.cleanups {
            if let (Precondition::Anything, WriteOp::Put(text)) = (precondition, op) {
                deleted.push(Tombstone { slot: Slot::from_key(key), text: text.clone() });
            }
        }
        let gone: HashSet<&Slot> = deleted.iter().map(|tombstone| &tombstone.slot).collect();
        let stored = games.into_iter().filter(|game| !gone.contains(&game.slot));
        let mut games: HashMap<Slot, StoredGame> = stored.map(|it| (it.slot.clone(), it)).collect();
        for PendingSave { game, .. } in self.saves.unwritten() {
            let is_outdated = games.get(&game.slot).is_some_and(|stored| stored.text != game.text);
            if !is_outdated && !gone.contains(&game.slot) {
                games.insert(game.slot.clone(), game.clone());
            }
        }
        let mut games: Vec<StoredGame> = games.into_values().collect();
        games.sort_by_key(|game| (Reverse(game.saved_at), game.slot.key()));
        Library { games, deleted, is_loaded: true, is_partial }
    }

    /// Quarantines a damaged entry. An entry from a newer release is left alone, with one notice.
    pub(super) fn handle_unreadable(
        &mut self,
        UnreadableEntry { key, text, error }: UnreadableEntry,
    ) {
        if !self.unreadable_keys.contains(&key) {
            self.unreadable_keys.push(key.clone());
        }
        let precondition = Precondition::Exactly(Some(text));
        let quarantine = StorageWrite { key, precondition, op: WriteOp::Quarantine };
        match error {
            ReadError::Damaged if !self.cleanups.contains(&quarantine) => {
                self.cleanups.push(quarantine)
            }
            ReadError::Newer if !self.has_seen_newer_data => {
                self.has_seen_newer_data = true;
                self.notices.push(Msg::NewerData);
            }
            _ => {}
        }
    }
}
