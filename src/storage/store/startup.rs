//! What is read at start-up.

use std::collections::VecDeque;

use super::Store;
use crate::{
    game::{Session, activity::SavedStudy},
    platform::{backend::StorageBackend, now},
    record::{GameId, MatchEntry},
    storage::{
        current_game_file::{CURRENT_KEY, CurrentGameFile, LastGame},
        format::UnreadableEntry,
        library::{GAMES_PREFIX, Slot},
        match_files::{MATCHES_PREFIX, MatchFiles},
        migrations,
        pending_saves::PendingSaves,
        profile_log::{PROFILE_PREFIX, ProfileLog},
        settings_file::{SETTINGS_KEY, SettingsFile},
        study_files::{STUDIES_PREFIX, StudyFiles},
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
        // With no profile, rebuild the results from the stored games.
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

    /// The game that was last being played.
    pub(crate) fn continue_game(&mut self, random: u64) -> Option<Session> {
        let (newest, unreadable) =
            migrations::move_games_in_progress(&*self.backend, &mut self.matches, &mut self.saves);
        for entry in unreadable {
            self.handle_unreadable(entry);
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
            let goal = info.match_entry.map(|entry| entry.goal);
            info.match_entry = goal.map(|goal| MatchEntry::first(record.id, goal));
            return Session::restore(record).ok();
        };
        let game = self.read_game(&key, &text).ok()??;
        let game = migrations::upgrade_match(game, &*self.backend, &mut self.matches);
        self.open_game(&game)
    }
}
