//! [`Store`] tracks what this window has stored, and what it still has to.
//!
//! Each part (the settings, the profile's log, the games and so on) holds the state that storage
//! should have, until storage confirms it. A failed write is therefore simply sent again, along
//! with whatever has changed since.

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
    recent_games::RecentGames,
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
    progress::Profile,
    record::{GameRecord, GameTextError, MatchRecord},
    view::Msg,
};

/// The `queue_` methods record a change, and [`Self::write`] sends the queue to storage.
/// Dropping the store waits until the queue has been written.
#[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
pub struct Store {
    backend: Box<dyn StorageBackend>,
    write_queue: WriteQueue<WriteSource>,
    profile_log: ProfileLog,
    settings_file: SettingsFile,
    saves: PendingSaves,
    current_file: CurrentGameFile,
    matches: MatchFiles,
    studies: StudyFiles,
    recent: RecentGames,
    /// Tombstones, removals and quarantines. No part needs to hear their results.
    cleanups: Vec<StorageWrite>,
    /// The reads that are under way, the oldest first.
    reads: VecDeque<PendingRead>,
    /// What has arrived of the oldest of them.
    partial_read: PartialRead,
    loaded: Loaded,
    /// While a restore is being written, how many games it adds or extends.
    restored_games: Option<usize>,
    unreadable_keys: Vec<String>,
    has_seen_newer_data: bool,
    is_read_only: bool,
    notices: Vec<Msg>,
}

/// What storage has read since the last [`Store::poll`].
#[derive(Default)]
pub struct Loaded {
    /// The settings, merged with another window's changes.
    pub settings: Option<Settings>,
    pub library: Option<Library>,
    /// The current game as storage has it, after [`Store::refresh`].
    pub current_game: Option<StoredGame>,
    pub has_read_profile: bool,
    /// Whether the poll has left responses for the next frame.
    pub has_more: bool,
}

/// How far a long read or a restore has got, in entries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StorageProgress {
    pub done: usize,
    pub remaining: usize,
    pub is_restore: bool,
}

#[derive(Default)]
struct PartialRead {
    library: Library,
    progress: StorageProgress,
}

#[derive(PartialEq, Eq)]
enum PendingRead {
    RecentGames,
    Library,
    /// The profile, the matches, and the game in this slot.
    Refresh(Option<Slot>),
}

/// The part that asked for a write, with what it needs to be told when the write is confirmed.
enum WriteSource {
    ProfileLog(usize),
    Game(SaveId),
    Match(MatchRecord),
    Study(StudyKind),
    RecentGames(Vec<Slot>),
    CurrentGame(u64),
    Settings(Box<Settings>),
    Cleanup,
}

impl StorageProgress {
    pub fn fraction(self) -> f32 {
        self.done as f32 / (self.done + self.remaining) as f32
    }
}

impl Store {
    /// `None` unless work that takes several frames is under way.
    pub fn progress(&self) -> Option<StorageProgress> {
        let reading = Some(self.partial_read.progress).filter(|it| it.remaining > 0);
        reading.or_else(|| self.restore_progress())
    }

    /// The current game as it is stored. A game that has not begun is not stored.
    pub(crate) fn current_game(&self) -> Option<&StoredGame> {
        self.saves.current()
    }

    pub fn current_slot(&self) -> Option<&Slot> {
        self.current_game().map(|game| &game.slot)
    }

    /// Whether another window has deleted the current game, which is then no longer saved.
    pub fn is_current_deleted(&self) -> bool {
        self.saves.is_current_deleted()
    }

    /// Later saves go to this stored game's slot. With `None` they go to a new slot, even for a
    /// game with the same id as the last.
    pub fn set_current(&mut self, game: Option<&StoredGame>) {
        match game {
            Some(game) => self.saves.open(game),
            None => self.saves.set_current(None),
        }
        self.current_file.clear();
    }

    /// Queues the current game and its match. Returns its record, unless nothing has changed.
    pub fn queue_game(&mut self, session: &Session) -> Option<GameRecord> {
        let record = self.current_file.update(session)?;
        self.queue_match(session);
        self.saves.save_current(&record, session.is_worth_saving(), now());
        if let Some(game) = self.saves.current() {
            self.recent.add(&game.slot);
        }
        self.current_file.mark_dirty();
        self.write_queue.retry_now();
        Some(record)
    }

    fn queue_match(&mut self, session: &Session) {
        if let Some(record) = session.match_record()
            && session.is_worth_saving()
        {
            self.matches.add(record);
        }
    }

    pub fn queue_studies(&mut self, studies: Vec<SavedStudy>) {
        self.studies.update(studies, now());
    }

    pub fn queue_settings(&mut self, settings: &Settings) {
        self.settings_file.settings.clone_from(settings);
    }

    /// Queues the entries that were added to the profile since the last call.
    pub fn queue_profile(&mut self, profile: &mut Profile) {
        self.profile_log.append(profile.take_unsaved());
    }

    /// Updates a session with a result or a match score that it has got elsewhere.
    pub fn sync_session(&self, session: &mut Session, profile: &Profile) {
        let result = profile.result_of(session.id());
        if !session.is_second_try()
            && result.is_some_and(|it| Some(it.outcome) != session.final_outcome())
        {
            session.demote_to_second_try();
        }
        if let Some(stored) = session.match_entry().and_then(|entry| self.matches.get(entry.id)) {
            session.sync_match(stored);
        }
    }

    /// Replays a stored game, to play on or to describe.
    pub fn session_of(
        &self,
        record: &GameRecord,
        profile: &Profile,
    ) -> Result<Session, GameTextError> {
        let mut session = Session::restore(record.clone())?;
        self.sync_session(&mut session, profile);
        Ok(session)
    }

    /// Like [`Self::session_of`], but a game with illegal turns is quarantined, with a notice.
    pub fn restore_session(&mut self, game: &StoredGame, profile: &Profile) -> Option<Session> {
        let session = self.session_of(&game.record, profile).ok();
        if let (None, Some(text)) = (&session, game.text.clone()) {
            self.handle_unreadable(UnreadableEntry {
                key: game.slot.key(),
                text,
                error: ReadError::Damaged,
            });
        }
        session
    }

    /// Saves a change to a game in the library other than the current one.
    pub fn update_game(&mut self, game: StoredGame, library: &mut Library) {
        for listed in library.games.iter_mut().filter(|listed| listed.slot == game.slot) {
            listed.clone_from(&game);
        }
        self.saves.add(PendingSave::new(game, SaveOrigin::Existing, SaveStatus::Unwritten));
    }

    /// The current game may be newer than its entry in the library, or missing from it.
    fn game_in<'a>(&'a self, slot: &Slot, library: &'a Library) -> Option<&'a StoredGame> {
        self.current_game().filter(|game| game.slot == *slot).or_else(|| library.game(slot))
    }

    /// The game in `slot`, if it is rated and unfinished, and has no other copy to continue.
    pub fn forfeited_by_deleting(
        &self,
        slot: &Slot,
        library: &Library,
        profile: &Profile,
    ) -> Option<Session> {
        let record = &self.game_in(slot, library)?.record;
        if library.copies(record.id).any(|copy| copy.slot != *slot) {
            return None;
        }
        self.session_of(record, profile).ok().filter(Session::would_abandoning_lose)
    }

    /// If deleting the game forfeits it, returns the resigned game for the caller to log.
    pub fn delete(
        &mut self,
        slot: &Slot,
        library: &mut Library,
        profile: &Profile,
    ) -> Option<GameRecord> {
        let forfeited = self.forfeited_by_deleting(slot, library, profile).map(|mut session| {
            session.abandon();
            self.queue_match(&session);
            session.record()
        });
        let tombstone = Tombstone::new(slot, self.game_in(slot, library), now());
        let op = WriteOp::Put(tombstone.text.clone());
        self.cleanups.push(StorageWrite {
            key: slot.key(),
            precondition: Precondition::Anything,
            op,
        });
        self.cleanups.extend(self.saves.remove(slot));
        self.write_queue.retry_now();
        library.games.retain(|game| game.slot != *slot);
        library.deleted.push(tombstone);
        forfeited
    }

    /// Stores an imported game in the slot that it was deleted from, if there is one.
    pub(crate) fn undelete(
        &mut self,
        imported: &GameRecord,
        library: &Library,
    ) -> Option<StoredGame> {
        let game = library.deleted.iter().find_map(|it| it.undelete(imported, now()))?;
        // A tombstone that has not been written yet would delete the game again.
        self.cleanups.retain(|cleanup| cleanup.key != game.slot.key());
        self.saves.add(PendingSave::new(game.clone(), SaveOrigin::New, SaveStatus::Unwritten));
        Some(game)
    }

    /// Messages for the player, such as a failure to save.
    pub fn take_notices(&mut self) -> Vec<Msg> {
        std::mem::take(&mut self.notices)
    }
}
