//! What is read at start-up.

use std::collections::VecDeque;

use super::Store;
use crate::{
    game::{Session, activity::SavedStudy},
    platform::{
        backend::{Precondition, StorageBackend, StorageWrite, WriteOp},
        now,
    },
    record::{GameId, MatchEntry},
    storage::{
        current_game_file::{CURRENT_KEY, CurrentGameFile, LastGame},
        format::UnreadableEntry,
        library::{GAMES_PREFIX, Slot, StoredGame},
        match_files::{MATCHES_PREFIX, MatchFiles},
        pending_save::{PendingSave, SaveOrigin, SaveStatus},
        pending_saves::PendingSaves,
        profile_log::{PROFILE_PREFIX, ProfileLog},
        settings_file::{SETTINGS_KEY, SettingsFile},
        study_files::{STUDIES_PREFIX, StudyFiles},
        version_1::PLAYING_PREFIX,
        version_4,
        write_queue::WriteQueue,
    },
};

impl Store {
    /// Reads the settings, the profile and the matches. Nothing is written until [`Self::pump`] is called.
    pub(crate) fn open(storage: Box<dyn StorageBackend>, random: u64) -> Self {
        let mut store = Self {
            backend: storage,
            write_queue: WriteQueue::new(),
            profile_log: ProfileLog::new(random),
            settings: SettingsFile::default(),
            saves: PendingSaves::default(),
            current_file: CurrentGameFile::default(),
            matches: MatchFiles::default(),
            studies: StudyFiles::default(),
            cleanups: Vec::new(),
            library: None,
            reads: VecDeque::new(),
            reread_game: None,
            library_revision: 0,
            restored_games: None,
            unreadable_keys: Vec::new(),
            has_seen_newer_data: false,
            notices: Vec::new(),
        };
        let pages = store.backend.read_now(PROFILE_PREFIX);
        // Format 1 had no log: its results are in its games.
        let games =
            if pages.is_empty() { store.backend.read_now(GAMES_PREFIX) } else { Vec::new() };
        let matches = store.backend.read_now(MATCHES_PREFIX);
        store.load_entries([pages, matches, games].concat());
        let settings = store.backend.read_now(SETTINGS_KEY).pop();
        store.read_settings(settings.map(|(_, text)| text));
        store
    }

    /// The studies that can be resumed, the oldest first.
    pub(crate) fn read_studies(&mut self) -> Vec<SavedStudy> {
        let mut studies = Vec::new();
        for (key, text) in self.backend.read_now(STUDIES_PREFIX) {
            match self.studies.read(&key, &text) {
                Ok(study) => studies.extend(study),
                Err(fault) => self.handle_unreadable(UnreadableEntry { key, text, error: fault }),
            }
        }
        studies.sort_by_key(|&(saved_at, _)| saved_at);
        studies.into_iter().map(|(_, study)| study).collect()
    }

    /// The rest of an old match is among the stored games, so the first time this reads them all.
    fn upgrade_match(&mut self, game: StoredGame) -> StoredGame {
        let mut games = vec![game];
        if version_4::has_unmigrated_match(&games, &self.matches) {
            let others = self.backend.read_now(GAMES_PREFIX);
            games.extend(self.load_entries(others).games);
        }
        version_4::upgrade_matches(&mut games, &mut self.matches);
        games.swap_remove(0)
    }

    /// The game that was last on a board. Format 1's games in progress move to the library.
    pub(crate) fn continue_game(&mut self, random: u64) -> Option<Session> {
        let mut in_progress = Vec::new();
        for (key, text) in self.backend.read_now(PLAYING_PREFIX) {
            let Some(game) = self.read_game(&key, &text).unwrap_or_default() else { continue };
            let game = self.upgrade_match(game);
            let expected = Precondition::Exactly(Some(text));
            in_progress.push(PendingSave {
                cleanup: Some(StorageWrite { key, precondition: expected, op: WriteOp::Remove }),
                ..PendingSave::new(
                    StoredGame { text: None, ..game },
                    SaveOrigin::Existing,
                    SaveStatus::Unwritten,
                )
            });
        }
        in_progress.sort_by_key(|filing| filing.game.saved_at);
        let newest = in_progress.last().map(|filing| filing.game.clone());
        for filing in in_progress {
            self.saves.add(filing);
        }

        let session = match self.backend.read_now(CURRENT_KEY).pop() {
            Some((key, text)) => {
                let current = self.current_file.read(&text);
                let current = current.map_err(|fault| {
                    self.handle_unreadable(UnreadableEntry { key, text, error: fault })
                });
                self.open_current(current.ok()?, random)?
            }
            None => {
                self.cleanups
                    .push(CurrentGameFile::initial_write(newest.as_ref()?.slot.clone(), now()));
                self.open_game(&newest?)?
            }
        };
        self.current_file.update(&session);
        Some(session)
    }

    fn open_current(&mut self, current: LastGame, random: u64) -> Option<Session> {
        let (slot, unbegun) = match current {
            LastGame::Stored { slot } => (slot, None),
            // It may have begun, and been stored, just before the window was killed.
            LastGame::NotStarted(record) => (Slot::from_id(record.id), Some(record)),
        };
        let Some((key, text)) = self.backend.read_now(&slot.key()).pop() else {
            // Each window that starts from it plays a game of its own.
            let mut record = *unbegun?;
            (record.id, record.info.seed) = (GameId::new(random), random);
            let info = &mut record.info;
            let old_goal = info.old_match.take().map(|old| old.goal);
            let goal = info.match_entry.map(|entry| entry.goal).or(old_goal);
            info.match_entry = goal.map(|goal| MatchEntry::first(record.id, goal));
            return Session::restore(record).ok();
        };
        let game = self.read_game(&key, &text).ok()??;
        let game = self.upgrade_match(game);
        self.open_game(&game)
    }
}
