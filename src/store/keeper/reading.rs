//! Texts from storage become the library, the profile and the settings.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use super::{Reading, Store};
use crate::{
    platform::storage::{Change, Effect, Expected, Job, Texts},
    store::{
        deleted::Tombstone,
        filing::Filing,
        format::{Fault, Unread},
        journal::PROFILE,
        library::{GAMES, Library, Slot, StoredGame},
        match_files::MATCHES,
        settings_file::SETTINGS,
        version_1, version_4,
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
        self.reads.push_back(Reading::Library);
        self.storage.send(Job::Read(vec![PROFILE.into(), MATCHES.into(), GAMES.into()]));
    }

    pub(crate) fn is_reading_library(&self) -> bool {
        self.reads.contains(&Reading::Library)
    }

    /// For a command, which has nothing else to do meanwhile.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn read_library_now(&mut self) -> Result<(), String> {
        self.continue_game(0);
        self.storage.send(Job::Read(vec![GAMES.into()]));
        if let Some(crate::platform::storage::News::Read(texts)) = self.storage.wait() {
            self.library = Some(self.library_from(texts?));
        }
        Ok(())
    }

    /// Reads what other windows have achieved, and have made of the game in this `slot`.
    pub(crate) fn catch_up(&mut self, slot: Option<Slot>) {
        let mut places = vec![PROFILE.into(), MATCHES.into()];
        places.extend(slot.as_ref().map(Slot::key));
        self.reads.push_back(Reading::News(slot));
        self.storage.send(Job::Read(places));
    }

    /// The game that [`Self::catch_up`] has asked for, once.
    pub(crate) fn take_reread_game(&mut self) -> Option<StoredGame> {
        self.reread_game.take()
    }

    /// The keys of whatever was damaged, or too new to read.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn unread(&self) -> &[String] {
        &self.unread
    }

    pub(super) fn finish_reading(&mut self, texts: Result<Texts, String>) {
        // Nobody has asked for this, so nobody is told if it fails.
        if let Some(Reading::News(slot)) = self.reads.pop_front() {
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
            (self.settings.read(text.as_deref(), &mut self.journal), text)
        {
            self.deal_with(Unread { key: SETTINGS.into(), text, fault });
        }
    }

    /// None if it was deleted. A fault has been dealt with.
    pub(super) fn read_game(&mut self, key: &str, text: &str) -> Result<Option<StoredGame>, Fault> {
        let unread = |fault| Unread { key: key.into(), text: text.into(), fault };
        StoredGame::read(key, text).inspect_err(|&fault| self.deal_with(unread(fault)))
    }

    /// Takes in pages of the profile, matches, and the results of games. Returns the games.
    pub(super) fn take_in(&mut self, texts: Texts) -> Library {
        let (games, others): (Texts, Texts) =
            texts.into_iter().partition(|(key, _)| key.starts_with(GAMES));
        for (key, text) in others {
            let read = if key.starts_with(MATCHES) {
                self.matches.read(&text)
            } else {
                self.journal.read_page(&text)
            };
            if let Err(fault) = read {
                self.deal_with(Unread { key, text, fault });
            }
        }
        let mut library = Library::default();
        for (key, text) in games {
            match self.read_game(&key, &text) {
                Ok(Some(game)) => {
                    self.journal.add_result(version_1::result_of(&game), game.saved_at);
                    library.games.push(game);
                }
                Ok(None) => library.deleted.push(Tombstone { slot: Slot::in_key(&key), text }),
                Err(_) => library.is_partial = true,
            }
        }
        library
    }

    /// The library as it will be once everything has been written.
    fn library_from(&mut self, texts: Texts) -> Library {
        let Library { mut games, mut deleted, is_partial, .. } = self.take_in(texts);
        version_4::upgrade_matches(&mut games, &mut self.matches);
        for Change { key, expected, effect } in &self.chores {
            if let (Expected::Anything, Effect::Put(text)) = (expected, effect) {
                deleted.push(Tombstone { slot: Slot::in_key(key), text: text.clone() });
            }
        }
        let gone: HashSet<&Slot> = deleted.iter().map(|tombstone| &tombstone.slot).collect();
        let stored = games.into_iter().filter(|game| !gone.contains(&game.slot));
        let mut games: HashMap<Slot, StoredGame> = stored.map(|it| (it.slot.clone(), it)).collect();
        for Filing { game, .. } in self.shelf.unwritten() {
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

    pub(super) fn deal_with(&mut self, Unread { key, text, fault }: Unread) {
        if !self.unread.contains(&key) {
            self.unread.push(key.clone());
        }
        let expected = Expected::Exactly(Some(text));
        let chore = Change { key, expected, effect: Effect::SetAside };
        match fault {
            Fault::Damaged if !self.chores.contains(&chore) => self.chores.push(chore),
            Fault::Newer if !std::mem::replace(&mut self.has_met_newer, true) => {
                self.notices.push(Msg::NewerData);
            }
            _ => {}
        }
    }
}
