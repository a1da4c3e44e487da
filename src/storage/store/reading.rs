//! Turns the texts that storage has read into the library, the profile and the settings.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    mem::take,
};

use super::{PartialRead, PendingRead, Store};
use crate::{
    platform::backend::{Precondition, StorageEntries, StorageRequest, StorageWrite, WriteOp},
    progress::Profile,
    storage::{
        format::{ReadError, UnreadableEntry},
        library::{GAMES_PREFIX, Library, Slot, StoredGame},
        match_files::MATCHES_PREFIX,
        migrations,
        profile_log::PROFILE_PREFIX,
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

    /// Like [`Self::read_library`], but a large library's newest games are returned first, as a
    /// library that is not loaded yet.
    pub fn read_library_newest_first(&mut self) {
        let keys = self.recent.keys();
        if !keys.is_empty() {
            self.reads.push_back(PendingRead::RecentGames);
            self.backend.send(StorageRequest::Read(keys));
        }
        self.read_library();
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

    pub(super) fn on_read_part(
        &mut self,
        entries: StorageEntries,
        remaining: usize,
        profile: &mut Profile,
    ) {
        let PartialRead { mut library, mut progress } = take(&mut self.partial_read);
        progress.done += entries.len();
        progress.remaining = remaining;
        self.load_entries(entries, profile, &mut library);
        self.partial_read = PartialRead { library, progress };
        self.loaded.has_more = true;
    }

    pub(super) fn on_read(
        &mut self,
        entries: Result<StorageEntries, String>,
        profile: &mut Profile,
    ) {
        self.loaded.has_read_profile = true;
        let mut found = take(&mut self.partial_read).library;
        let read = entries.map(|entries| self.load_entries(entries, profile, &mut found));
        match (self.reads.pop_front(), read) {
            (Some(PendingRead::Refresh(slot)), Ok(())) => {
                let found = self.with_queued_writes(found);
                self.loaded.current_game = slot.and_then(|slot| found.game(&slot).cloned());
            }
            (Some(PendingRead::RecentGames), Ok(())) => {
                // Old matches are not upgraded from only some of their games.
                found.games.retain(|game| !migrations::is_of_old_match(game));
                let newest = self.with_queued_writes(found);
                self.loaded.library = Some(Library { is_loaded: false, ..newest });
            }
            // The player did not ask for these reads, so their failure gets no notice.
            (Some(PendingRead::Refresh(_) | PendingRead::RecentGames), Err(_)) => {}
            (_, Ok(())) => {
                let library = self.with_queued_writes(found);
                self.recent.set_from(&library.games);
                self.loaded.library = Some(library);
            }
            (_, Err(detail)) => {
                self.notices.push(Msg::CannotRead { detail });
                let unwritten = self.with_queued_writes(Library::default());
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

    /// Merges in the profile's entries, the matches and the games' results, and adds the games to
    /// `library`.
    pub(super) fn load_entries(
        &mut self,
        entries: StorageEntries,
        profile: &mut Profile,
        library: &mut Library,
    ) {
        let (games, others): (StorageEntries, StorageEntries) =
            entries.into_iter().partition(|(key, _)| key.starts_with(GAMES_PREFIX));
        for (key, text) in others {
            let result = if key.starts_with(MATCHES_PREFIX) {
                self.matches.read(&text)
            } else {
                self.profile_log.read(&key, &text, profile)
            };
            if let Err(error) = result {
                self.handle_unreadable(UnreadableEntry { key, text, error });
            }
        }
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
    }

    /// The library as it will be once the queued writes have been made.
    pub(super) fn with_queued_writes(&mut self, stored: Library) -> Library {
        let Library { mut games, mut deleted, is_partial, .. } = stored;
        migrations::upgrade_matches(&mut games, &mut self.matches);
        for StorageWrite { key, precondition, op } in &self.cleanups {
            if let (Precondition::Anything, WriteOp::Put(text)) = (precondition, op) {
                deleted.push(Tombstone { slot: Slot::from_key(key), text: text.clone() });
            }
        }
        let gone: HashSet<&Slot> = deleted.iter().map(|tombstone| &tombstone.slot).collect();
        games.retain(|game| !gone.contains(&game.slot));
        let unwritten = self.saves.unwritten().filter(|save| !gone.contains(&save.game.slot));
        let mut unwritten: HashMap<&Slot, &StoredGame> =
            unwritten.map(|save| (&save.game.slot, &save.game)).collect();
        for stored in &mut games {
            // A different text means that another window has written the game meanwhile.
            if let Some(newer) = unwritten.remove(&stored.slot).filter(|it| it.text == stored.text)
            {
                stored.clone_from(newer);
            }
        }
        games.extend(unwritten.into_values().cloned());
        games.sort_by_cached_key(|game| (Reverse(game.saved_at), game.slot.name().to_owned()));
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
