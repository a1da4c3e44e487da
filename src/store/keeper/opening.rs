//! What is read at start-up.

use std::collections::VecDeque;

use super::Store;
use crate::{
    platform::{
        now,
        storage::{Change, Effect, Expected, Storage},
    },
    play::{Session, activity::SavedStudy},
    record::{GameId, MatchEntry},
    store::{
        bookmark::{Bookmark, CURRENT, Current},
        courier::Courier,
        filing::{Claim, Fate, Filing},
        format::Unread,
        journal::{Journal, PROFILE},
        library::{GAMES, Slot, StoredGame},
        match_files::{MATCHES, MatchFiles},
        settings_file::{SETTINGS, SettingsFile},
        shelf::Shelf,
        study_files::{STUDIES, StudyFiles},
        version_1::PLAYING,
        version_4,
    },
};

impl Store {
    /// Reads the settings, the profile and the matches. Nothing is written until [`Self::pump`] is called.
    pub(crate) fn open(storage: Box<dyn Storage>, random: u64) -> Self {
        let mut store = Self {
            storage,
            courier: Courier::new(),
            journal: Journal::new(random),
            settings: SettingsFile::default(),
            shelf: Shelf::default(),
            bookmark: Bookmark::default(),
            matches: MatchFiles::default(),
            studies: StudyFiles::default(),
            chores: Vec::new(),
            library: None,
            reads: VecDeque::new(),
            reread_game: None,
            library_revision: 0,
            restored_games: None,
            unread: Vec::new(),
            has_met_newer: false,
            notices: Vec::new(),
        };
        let pages = store.storage.read_now(PROFILE);
        // Format 1 had no log: its results are in its games.
        let games = if pages.is_empty() { store.storage.read_now(GAMES) } else { Vec::new() };
        let matches = store.storage.read_now(MATCHES);
        store.take_in([pages, matches, games].concat());
        let settings = store.storage.read_now(SETTINGS).pop();
        store.read_settings(settings.map(|(_, text)| text));
        store
    }

    /// The studies that can be resumed, the oldest first.
    pub(crate) fn read_studies(&mut self) -> Vec<SavedStudy> {
        let mut studies = Vec::new();
        for (key, text) in self.storage.read_now(STUDIES) {
            match self.studies.read(&key, &text) {
                Ok(study) => studies.extend(study),
                Err(fault) => self.deal_with(Unread { key, text, fault }),
            }
        }
        studies.sort_by_key(|&(saved_at, _)| saved_at);
        studies.into_iter().map(|(_, study)| study).collect()
    }

    /// The rest of an old match is among the stored games, so the first time this reads them all.
    fn upgrade_match(&mut self, game: StoredGame) -> StoredGame {
        let mut games = vec![game];
        if version_4::lack_matches(&games, &self.matches) {
            let others = self.storage.read_now(GAMES);
            games.extend(self.take_in(others).games);
        }
        version_4::upgrade_matches(&mut games, &mut self.matches);
        games.swap_remove(0)
    }

    /// The game that was last on a board. Format 1's games in progress move to the library.
    pub(crate) fn continue_game(&mut self, random: u64) -> Option<Session> {
        let mut in_progress = Vec::new();
        for (key, text) in self.storage.read_now(PLAYING) {
            let Some(game) = self.read_game(&key, &text).unwrap_or_default() else { continue };
            let game = self.upgrade_match(game);
            let expected = Expected::Exactly(Some(text));
            in_progress.push(Filing {
                predecessor: Some(Change { key, expected, effect: Effect::Remove }),
                ..Filing::new(StoredGame { text: None, ..game }, Claim::Known, Fate::Unwritten)
            });
        }
        in_progress.sort_by_key(|filing| filing.game.saved_at);
        let newest = in_progress.last().map(|filing| filing.game.clone());
        for filing in in_progress {
            self.shelf.add(filing);
        }

        let session = match self.storage.read_now(CURRENT).pop() {
            Some((key, text)) => {
                let current = self.bookmark.read(&text);
                let current = current.map_err(|fault| self.deal_with(Unread { key, text, fault }));
                self.open_current(current.ok()?, random)?
            }
            None => {
                self.chores.push(Bookmark::first(newest.as_ref()?.slot.clone(), now()));
                self.take_up(&newest?)?
            }
        };
        self.bookmark.follow(&session);
        Some(session)
    }

    fn open_current(&mut self, current: Current, random: u64) -> Option<Session> {
        let (slot, unbegun) = match current {
            Current::Stored { slot } => (slot, None),
            // It may have begun, and been stored, just before the window was killed.
            Current::Unbegun(record) => (Slot::of(record.id), Some(record)),
        };
        let Some((key, text)) = self.storage.read_now(&slot.key()).pop() else {
            // Each window that starts from it plays a game of its own.
            let mut record = *unbegun?;
            (record.id, record.particulars.seed) = (GameId::new(random), random);
            let particulars = &mut record.particulars;
            let old_goal = particulars.old_match.take().map(|old| old.goal);
            let goal = particulars.match_entry.map(|entry| entry.goal).or(old_goal);
            particulars.match_entry = goal.map(|goal| MatchEntry::first(record.id, goal));
            return Session::restore(record).ok();
        };
        let game = self.read_game(&key, &text).ok()??;
        let game = self.upgrade_match(game);
        self.take_up(&game)
    }
}
