//! Texts from storage become the library, the profile and the settings.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use super::{PendingRead, Store};
use crate::{
    platform::backend::{Precondition, StorageEntries, StorageRequest, StorageWrite, WriteOp},
    storage::{
        format::{ReadError, UnreadableEntry},
        library::{GAMES_PREFIX, Library, Slot, StoredGame},
        match_files::MATCHES_PREFIX,
        migrations,
        pending_save::PendingSave,
        profile_log::PROFILE_PREFIX,
        settings_file::SETTINGS_KEY,
        tombstone::Tombstone,
    },
    view::Msg,
};

impl Store {
    pub(crate) fn read_library(&mut self) {
        self.library = None;
        self.reread_library();
    }

    /// What was read last stays on show meanwhile.
    pub(crate) fn reread_library(&mut self) {
        self.reads.push_back(PendingRead::Library);
        self.backend.send(StorageRequest::Read(vec![
            PROFILE_PREFIX.into(),
            MATCHES_PREFIX.into(),
            GAMES_PREFIX.into(),
        ]));
    }

    pub(crate) fn is_reading_library(&self) -> bool {
        self.reads.contains(&PendingRead::Library)
    }

    /// For a command, which has nothing else to do meanwhile.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn read_library_now(&mut self) -> Result<(), String> {
        self.continue_game(0);
        self.backend.send(StorageRequest::Read(vec![GAMES_PREFIX.into()]));
        if let Some(crate::platform::backend::StorageResponse::Read(texts)) = self.backend.wait() {
            self.library = Some(self.library_from(texts?));
        }
        Ok(())
    }

    /// Reads what other windows have achieved, and have made of the game in this `slot`.
    pub(crate) fn refresh(&mut self, slot: Option<Slot>) {
        let mut places = vec![PROFILE_PREFIX.into(), MATCHES_PREFIX.into()];
        places.extend(slot.as_ref().map(Slot::key));
        self.reads.push_back(PendingRead::Refresh(slot));
        self.backend.send(StorageRequest::Read(places));
    }

    /// The game that [`Self::catch_up`] has asked for, once.
    pub(crate) fn take_reread_game(&mut self) -> Option<StoredGame> {
        self.reread_game.take()
    }

    /// The keys of whatever was damaged, or too new to read.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn unreadable_keys(&self) -> &[String] {
        &self.unreadable_keys
    }

    pub(super) fn on_read(&mut self, texts: Result<StorageEntries, String>) {
        // Nobody has asked for this, so nobody is told if it fails.
        if let Some(PendingRead::Refresh(slot)) = self.reads.pop_front() {
            let found = texts.map(|texts| self.library_from(texts)).unwrap_or_default();
            self.reread_game = slot.and_then(|slot| found.game(&slot).cloned());
            return;
        }
        self.library = Some(match texts {
            Ok(texts) => self.library_from(texts),
            Err(detail) => {
                self.notices.push(Msg::CannotRead { detail });
                Library { is_partial: true, ..self.library_from(Vec::new()) }
            }
        });
    }

    pub(super) fn read_settings(&mut self, text: Option<String>) {
        if let (Err(fault), Some(text)) =
            (self.settings.read(text.as_deref(), &mut self.profile_log), text)
        {
            self.handle_unreadable(UnreadableEntry {
                key: SETTINGS_KEY.into(),
                text,
                error: fault,
            });
        }
    }

    /// None if it was deleted. A fault has been dealt with.
    pub(super) fn read_game(
        &mut self,
        key: &str,
        text: &str,
    ) -> Result<Option<StoredGame>, ReadError> {
        let unread = |fault| UnreadableEntry { key: key.into(), text: text.into(), error: fault };
        StoredGame::read(key, text).inspect_err(|&fault| self.handle_unreadable(unread(fault)))
    }

    /// Takes in pages of the profile, matches, and the results of games. Returns the games.
    pub(super) fn load_entries(&mut self, texts: StorageEntries) -> Library {
        let (games, others): (StorageEntries, StorageEntries) =
            texts.into_iter().partition(|(key, _)| key.starts_with(GAMES_PREFIX));
        for (key, text) in others {
            let read = if key.starts_with(MATCHES_PREFIX) {
                self.matches.read(&text)
            } else {
                self.profile_log.read(&text)
            };
            if let Err(fault) = read {
                self.handle_unreadable(UnreadableEntry { key, text, error: fault });
            }
        }
        let mut library = Library::default();
        for (key, text) in games {
            match self.read_game(&key, &text) {
                Ok(Some(game)) => {
                    self.profile_log.add_result(migrations::result_of(&game), game.saved_at);
                    library.games.push(game);
                }
                Ok(None) => library.deleted.push(Tombstone { slot: Slot::from_key(&key), text }),
                Err(_) => library.is_partial = true,
            }
        }
        library
    }

    /// The library as it will be once everything has been written.
    fn library_from(&mut self, texts: StorageEntries) -> Library {
        let Library { mut games, mut deleted, is_partial, .. } = self.load_entries(texts);
        migrations::upgrade_matches(&mut games, &mut self.matches);
        for StorageWrite { key, precondition: expected, op: effect } in &self.cleanups {
            if let (Precondition::Anything, WriteOp::Put(text)) = (expected, effect) {
                deleted.push(Tombstone { slot: Slot::from_key(key), text: text.clone() });
            }
        }
        let gone: HashSet<&Slot> = deleted.iter().map(|tombstone| &tombstone.slot).collect();
        let stored = games.into_iter().filter(|game| !gone.contains(&game.slot));
        let mut games: HashMap<Slot, StoredGame> = stored.map(|it| (it.slot.clone(), it)).collect();
        for PendingSave { game, .. } in self.saves.unwritten() {
            let is_behind = games.get(&game.slot).is_some_and(|it| it.text != game.text);
            if !is_behind && !gone.contains(&game.slot) {
                games.insert(game.slot.clone(), game.clone());
            }
        }
        let mut games: Vec<StoredGame> = games.into_values().collect();
        games.sort_by_key(|game| (Reverse(game.saved_at), game.slot.key()));
        self.library_revision += 1;
        Library { games, deleted, revision: self.library_revision, is_partial }
    }

    pub(super) fn handle_unreadable(
        &mut self,
        UnreadableEntry { key, text, error: fault }: UnreadableEntry,
    ) {
        if !self.unreadable_keys.contains(&key) {
            self.unreadable_keys.push(key.clone());
        }
        let expected = Precondition::Exactly(Some(text));
        let chore = StorageWrite { key, precondition: expected, op: WriteOp::Quarantine };
        match fault {
            ReadError::Damaged if !self.cleanups.contains(&chore) => self.cleanups.push(chore),
            ReadError::Newer if !std::mem::replace(&mut self.has_seen_newer_data, true) => {
                self.notices.push(Msg::NewerData);
            }
            _ => {}
        }
    }
}
