//! What is read at start-up.

use std::collections::VecDeque;

use super::{Loaded, PartialRead, Store};
use crate::{
    game::{Session, activity::SavedStudy},
    platform::{backend::StorageBackend, now},
    progress::Profile,
    record::{GameId, MatchEntry},
    storage::{
        current_game_file::{CURRENT_KEY, CurrentGameFile, LastGame},
        format::UnreadableEntry,
        library::{GAMES_PREFIX, Library, StoredGame},
        match_files::{MATCHES_PREFIX, MatchFiles},
        migrations,
        pending_saves::PendingSaves,
        profile_log::{PROFILE_PREFIX, ProfileLog},
        recent_games::{RECENT_KEY, RecentGames},
        settings::Settings,
        settings_file::{SETTINGS_KEY, SettingsFile},
        study_files::{STUDIES_PREFIX, StudyFiles},
        write_queue::WriteQueue,
    },
};

impl Store {
    /// The key or the prefix of the games that start-up will read. A browser has to load those in
    /// advance, and then ask again, because an old match needs all its games.
    pub fn games_read_at_startup(backend: &dyn StorageBackend) -> Option<String> {
        if backend.read_now(PROFILE_PREFIX).is_empty() || migrations::has_games_in_progress(backend)
        {
            return Some(GAMES_PREFIX.into());
        }
        let (_, current) = backend.read_now(CURRENT_KEY).pop()?;
        let key = migrations::read_last_game(&current).ok()?.slot().key();
        let is_old_match = |(_, text): &(_, String)| migrations::may_be_old_match(text);
        Some(if backend.read_now(&key).iter().any(is_old_match) {
            GAMES_PREFIX.into()
        } else {
            key
        })
    }

    /// Reads the settings, the profile and the matches. `random` names this run's part of the log.
    pub(crate) fn open(backend: Box<dyn StorageBackend>, random: u64) -> (Self, Settings, Profile) {
        let mut store = Self {
            backend,
            write_queue: WriteQueue::new(),
            profile_log: ProfileLog::new(random),
            settings_file: SettingsFile::default(),
            saves: PendingSaves::default(),
            current_file: CurrentGameFile::default(),
            matches: MatchFiles::default(),
            studies: StudyFiles::default(),
            recent: RecentGames::default(),
            cleanups: Vec::new(),
            reads: VecDeque::new(),
            partial_read: PartialRead::default(),
            loaded: Loaded::default(),
            is_read_only: false,
            restored_games: None,
            unreadable_keys: Vec::new(),
            has_seen_newer_data: false,
            notices: Vec::new(),
        };
        let mut profile = Profile::default();
        let log = store.backend.read_now(PROFILE_PREFIX);
        // With no log, rebuild the results from the stored games.
        let games = if log.is_empty() { store.backend.read_now(GAMES_PREFIX) } else { Vec::new() };
        let matches = store.backend.read_now(MATCHES_PREFIX);
        store.load_entries([log, matches, games].concat(), &mut profile, &mut Library::default());
        if let Some((_, text)) = store.backend.read_now(RECENT_KEY).pop() {
            store.recent.read(&text);
        }
        let text = store.backend.read_now(SETTINGS_KEY).pop().map(|(_, text)| text);
        store.read_settings(text, &mut profile);
        store.queue_profile(&mut profile);
        let settings = store.settings_file.settings.clone();
        (store, settings, profile)
    }

    /// For the command line: reads the profile and the library, and writes nothing. Also returns
    /// the keys that are damaged or from a newer release.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn read_all(
        backend: Box<dyn StorageBackend>,
    ) -> Result<(Profile, Library, Vec<String>), String> {
        use crate::platform::backend::{StorageRequest, StorageResponse};

        let (mut store, _, mut profile) = Self::open(backend, 0);
        store.is_read_only = true;
        store.continue_game(0, &profile);
        store.backend.send(StorageRequest::Read(vec![GAMES_PREFIX.into()]));
        let mut found = Library::default();
        loop {
            match store.backend.wait() {
                Some(StorageResponse::ReadPart { entries, .. }) => {
                    store.load_entries(entries, &mut profile, &mut found)
                }
                Some(StorageResponse::Read(entries)) => {
                    store.load_entries(entries?, &mut profile, &mut found);
                    break;
                }
                _ => return Err("storage did not answer".into()),
            }
        }
        let library = store.with_queued_writes(found);
        Ok((profile, library, store.unreadable_keys.clone()))
    }

    /// The studies that can be resumed, the oldest first.
    pub(crate) fn read_studies(&mut self) -> Vec<SavedStudy> {
        let mut studies = Vec::new();
        for (key, text) in self.backend.read_now(STUDIES_PREFIX) {
            match self.studies.read(&key, &text) {
                Ok(study) => studies.extend(study),
                Err(error) => self.handle_unreadable(UnreadableEntry { key, text, error }),
            }
        }
        studies.sort_by_key(|&(saved_at, _)| saved_at);
        studies.into_iter().map(|(_, study)| study).collect()
    }

    /// The game that was last being played.
    pub(crate) fn continue_game(&mut self, random: u64, profile: &Profile) -> Option<Session> {
        let (newest, unreadable) =
            migrations::move_games_in_progress(&*self.backend, &mut self.matches, &mut self.saves);
        for entry in unreadable {
            self.handle_unreadable(entry);
        }

        let session = match self.backend.read_now(CURRENT_KEY).pop() {
            Some((key, text)) => match self.current_file.read(&text) {
                Ok(last) => self.open_last_game(last, random, profile)?,
                Err(error) => {
                    self.handle_unreadable(UnreadableEntry { key, text, error });
                    return None;
                }
            },
            None => {
                let newest = newest?;
                self.cleanups.push(CurrentGameFile::initial_write(newest.slot.clone(), now()));
                self.open_game(&newest, profile)?
            }
        };
        self.current_file.update(&session);
        Some(session)
    }

    fn open_game(&mut self, game: &StoredGame, profile: &Profile) -> Option<Session> {
        let session = self.restore_session(game, profile)?;
        self.set_current(Some(game));
        Some(session)
    }

    fn open_last_game(
        &mut self,
        last: LastGame,
        random: u64,
        profile: &Profile,
    ) -> Option<Session> {
        let Some((key, text)) = self.backend.read_now(&last.slot().key()).pop() else {
            let LastGame::NotStarted(record) = last else { return None };
            let mut record = *record;
            if record.info.skirmish.is_some() {
                // Its id and its seed are its run's.
                return Session::restore(record).ok();
            }
            // A new id, so that each window that starts from this record plays a game of its own.
            record.id = GameId::new(random);
            record.info.seed = random;
            let goal = record.info.match_entry.map(|entry| entry.goal);
            record.info.match_entry = goal.map(|goal| MatchEntry::first(record.id, goal));
            return Session::restore(record).ok();
        };
        let game = self.read_game(&key, &text).ok()??;
        let game = migrations::upgrade_match(game, &*self.backend, &mut self.matches);
        self.open_game(&game, profile)
    }
}
