//! What a window has stored, and what it has yet to.
//!
//! Each part knows what it wants storage to hold, and goes on wanting it until storage confirms it.
//! So a failed write is simply sent again, with whatever has changed since.

mod reading;
mod restoring;
mod startup;
mod writing;

use std::collections::VecDeque;

use super::{
    current_game_file::CurrentGameFile,
    format::{ReadError, UnreadableEntry},
    library::{Library, Slot, StoredGame},
    match_files::MatchFiles,
    pending_save::{PendingSave, SaveOrigin, SaveStatus},
    pending_saves::{PendingSaves, SaveId},
    profile_log::ProfileLog,
    settings::Settings,
    settings_file::SettingsFile,
    study_files::StudyFiles,
    tombstone::Tombstone,
    write_queue::WriteQueue,
};
use crate::{
    game::{
        Session,
        activity::{SavedStudy, StudyKind},
    },
    platform::{
        backend::{Precondition, StorageBackend, StorageWrite, WriteOp},
        now,
    },
    progress::{GameResult, Profile, ProfileEvent},
    record::{GameRecord, GameTextError, MatchRecord},
    view::Msg,
};

pub struct Store {
    backend: Box<dyn StorageBackend>,
    write_queue: WriteQueue<WriteSource>,
    profile_log: ProfileLog,
    settings: SettingsFile,
    saves: PendingSaves,
    current_file: CurrentGameFile,
    matches: MatchFiles,
    studies: StudyFiles,
    /// Deletions, removals and settings-aside, which nothing follows from.
    cleanups: Vec<StorageWrite>,
    library: Option<Library>,
    /// The reads that are under way.
    reads: VecDeque<PendingRead>,
    reread_game: Option<StoredGame>,
    /// How often the library has been read or changed.
    library_revision: u64,
    /// While a restore is being written, how many games it adds or lengthens.
    restored_games: Option<usize>,
    /// The keys that could not be read.
    unreadable_keys: Vec<String>,
    has_seen_newer_data: bool,
    notices: Vec<Msg>,
}

#[derive(PartialEq, Eq)]
enum PendingRead {
    Library,
    /// The profile, the matches, and perhaps one game.
    Refresh(Option<Slot>),
}

/// Whose a change is, and what it has to be told once the change is made.
enum WriteSource {
    ProfileLog(usize),
    Game(SaveId),
    Match(MatchRecord),
    Study(StudyKind),
    CurrentGame(u64),
    Settings(Box<Settings>),
    Cleanup,
}

impl Store {
    pub fn settings(&self) -> &Settings {
        &self.settings.settings
    }

    pub(crate) fn settings_mut(&mut self) -> &mut Settings {
        &mut self.settings.settings
    }

    pub fn profile(&self) -> &Profile {
        &self.profile_log.profile
    }

    /// None until it has been read.
    pub fn library(&self) -> Option<&Library> {
        self.library.as_ref()
    }

    /// The game on the board, as it is stored.
    pub(crate) fn current_game(&self) -> Option<&StoredGame> {
        self.saves.current()
    }

    /// Where the game on the board is stored.
    pub fn current_slot(&self) -> Option<&Slot> {
        self.current_game().map(|game| &game.slot)
    }

    /// Whether another window has deleted the game on the board, which is then no longer saved.
    pub(crate) fn is_current_deleted(&self) -> bool {
        self.saves.is_current_deleted()
    }

    /// Saves the game on the board and its result, if it has changed.
    pub(crate) fn save_game(&mut self, session: &Session) {
        if let Some(record) = self.current_file.update(session) {
            self.log_result(&record, session);
            self.saves.save_current(&record, session.is_worth_saving(), now());
            self.current_file.mark_dirty();
            self.write_queue.retry_now();
        }
    }

    /// Adds what `session`, whose record this is, has come to: to the profile, and to its match.
    fn log_result(&mut self, record: &GameRecord, session: &Session) {
        self.profile_log.add_result(GameResult::from_record(record), self.next_event_time());
        self.profile_log.add_stats(record, self.next_event_time());
        if let Some(match_record) = session.match_record().filter(|_| session.is_worth_saving()) {
            self.matches.add(match_record);
        }
    }

    pub(crate) fn save_studies(&mut self, studies: Vec<SavedStudy>) {
        self.studies.update(studies, now());
    }

    /// Tells a session what has become of its game and its match elsewhere.
    pub(crate) fn sync_session(&self, session: &mut Session) {
        let result = self.profile().result_of(session.id());
        if !session.is_second_try()
            && result.is_some_and(|it| Some(it.outcome) != session.final_outcome())
        {
            session.demote_to_second_try();
        }
        if let Some(stored) = session.match_entry().and_then(|entry| self.matches.get(entry.id)) {
            session.sync_match(stored);
        }
    }

    /// A stored game as it stands, to play or to describe.
    pub fn session_of(&self, record: &GameRecord) -> Result<Session, GameTextError> {
        let mut session = Session::restore(record.clone())?;
        self.sync_session(&mut session);
        Ok(session)
    }

    /// Saves a change to a game in the library that is not on the board.
    pub(crate) fn update_game(&mut self, game: StoredGame) {
        if let Some(library) = self.library_mut() {
            for listed in library.games.iter_mut().filter(|listed| listed.slot == game.slot) {
                listed.clone_from(&game);
            }
        }
        self.saves.add(PendingSave::new(game, SaveOrigin::Existing, SaveStatus::Unwritten));
    }

    fn library_mut(&mut self) -> Option<&mut Library> {
        self.library_revision += 1;
        let library = self.library.as_mut()?;
        library.revision = self.library_revision;
        Some(library)
    }

    pub(crate) fn log_event(&mut self, deed: ProfileEvent) {
        self.profile_log.add(deed, self.next_event_time());
    }

    fn next_event_time(&self) -> u64 {
        self.profile().next_timestamp(now())
    }

    /// The next game to be kept is another, even if it has the same id.
    pub(crate) fn clear_current(&mut self) {
        self.saves.set_current(None);
        self.current_file.clear();
    }

    /// Puts a stored game on the board. None, and the player is told, if it is damaged.
    pub(crate) fn open_game(&mut self, game: &StoredGame) -> Option<Session> {
        let session = self.restore_session(game)?;
        self.saves.open(game);
        self.current_file.clear();
        Some(session)
    }

    /// None, and the player is told, if its turns are not legal.
    pub(crate) fn restore_session(&mut self, game: &StoredGame) -> Option<Session> {
        let session = self.session_of(&game.record).ok();
        if let (None, Some(text)) = (&session, game.text.clone()) {
            self.handle_unreadable(UnreadableEntry {
                key: game.slot.key(),
                text,
                error: ReadError::Damaged,
            });
        }
        session
    }

    /// The game in a slot, whether it is on the board or only in the library.
    fn game_in(&self, slot: &Slot) -> Option<&StoredGame> {
        let on_board = self.current_game().filter(|game| game.slot == *slot);
        on_board.or_else(|| self.library()?.game(slot))
    }

    /// The game, if deleting it would give up a rated game for good. Another line of it could still
    /// be continued.
    pub fn forfeited_by_deleting(&self, slot: &Slot) -> Option<Session> {
        let record = &self.game_in(slot)?.record;
        if self.library().is_some_and(|it| it.copies(record.id).any(|copy| copy.slot != *slot)) {
            return None;
        }
        self.session_of(record).ok().filter(Session::would_abandoning_lose)
    }

    pub(crate) fn delete(&mut self, slot: &Slot) {
        if let Some(mut session) = self.forfeited_by_deleting(slot) {
            session.abandon();
            self.log_result(&session.record(), &session);
        }
        let tombstone = Tombstone::new(slot, self.game_in(slot), now());
        let effect = WriteOp::Put(tombstone.text.clone());
        self.cleanups.push(StorageWrite {
            key: slot.key(),
            precondition: Precondition::Anything,
            op: effect,
        });
        self.cleanups.extend(self.saves.remove(slot));
        self.write_queue.retry_now();
        if let Some(library) = self.library_mut() {
            library.games.retain(|game| game.slot != *slot);
            library.deleted.push(tombstone);
        }
    }

    /// Stores an imported game in the slot that it was deleted from, if it was.
    pub(crate) fn undelete(&mut self, imported: &GameRecord) -> Option<StoredGame> {
        let game = self.library()?.deleted.iter().find_map(|it| it.undelete(imported, now()))?;
        // A deletion that has yet to be written would undo this.
        self.cleanups.retain(|chore| chore.key != game.slot.key());
        self.saves.add(PendingSave::new(game.clone(), SaveOrigin::New, SaveStatus::Unwritten));
        Some(game)
    }

    pub(crate) fn take_notices(&mut self) -> Vec<Msg> {
        std::mem::take(&mut self.notices)
    }
}
