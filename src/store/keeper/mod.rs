//! What a window has stored, and what it has yet to.
//!
//! Each part knows what it wants storage to hold, and goes on wanting it until storage confirms it.
//! So a failed write is simply sent again, with whatever has changed since.

mod opening;
mod reading;
mod restoring;
mod writing;

use std::collections::VecDeque;

use super::{
    bookmark::Bookmark,
    courier::Courier,
    deleted::Tombstone,
    filing::{Claim, Fate, Filing},
    format::{Fault, Unread},
    journal::Journal,
    library::{Library, Slot, StoredGame},
    match_files::MatchFiles,
    settings::Settings,
    settings_file::SettingsFile,
    shelf::{Shelf, Ticket},
    study_files::StudyFiles,
};
use crate::{
    platform::{
        now,
        storage::{Change, Effect, Expected, Storage},
    },
    play::{
        Session,
        activity::{SavedStudy, StudyKind},
    },
    progress::{Deed, GameResult, Profile},
    record::{GameRecord, GameTextError, MatchRecord},
    view::Msg,
};

pub struct Store {
    storage: Box<dyn Storage>,
    courier: Courier<Owner>,
    journal: Journal,
    settings: SettingsFile,
    shelf: Shelf,
    bookmark: Bookmark,
    matches: MatchFiles,
    studies: StudyFiles,
    /// Deletions, removals and settings-aside, which nothing follows from.
    chores: Vec<Change>,
    library: Option<Library>,
    /// The reads that are under way.
    reads: VecDeque<Reading>,
    reread_game: Option<StoredGame>,
    /// How often the library has been read or changed.
    library_revision: u64,
    /// While a restore is being written, how many games it adds or lengthens.
    restored_games: Option<usize>,
    /// The keys that could not be read.
    unread: Vec<String>,
    has_met_newer: bool,
    notices: Vec<Msg>,
}

#[derive(PartialEq, Eq)]
enum Reading {
    Library,
    /// The profile, the matches, and perhaps one game.
    News(Option<Slot>),
}

/// Whose a change is, and what it has to be told once the change is made.
enum Owner {
    Journal(usize),
    Game(Ticket),
    Match(MatchRecord),
    Study(StudyKind),
    Bookmark(u64),
    Settings(Box<Settings>),
    Chore,
}

impl Store {
    pub fn settings(&self) -> &Settings {
        &self.settings.settings
    }

    pub(crate) fn settings_mut(&mut self) -> &mut Settings {
        &mut self.settings.settings
    }

    pub fn profile(&self) -> &Profile {
        &self.journal.profile
    }

    /// None until it has been read.
    pub fn library(&self) -> Option<&Library> {
        self.library.as_ref()
    }

    /// The game on the board, as it is stored.
    pub(crate) fn game_on_board(&self) -> Option<&StoredGame> {
        self.shelf.on_board()
    }

    /// Where the game on the board is stored.
    pub fn slot_on_board(&self) -> Option<&Slot> {
        self.game_on_board().map(|game| &game.slot)
    }

    /// Whether another window has deleted the game on the board, which is then no longer saved.
    pub(crate) fn is_board_deleted(&self) -> bool {
        self.shelf.is_board_deleted()
    }

    /// Saves the game on the board and its result, if it has changed.
    pub(crate) fn keep(&mut self, session: &Session) {
        if let Some(record) = self.bookmark.follow(session) {
            self.log_result(&record, session);
            self.shelf.keep(&record, session.has_begun(), now());
            self.bookmark.move_here();
            self.courier.hurry();
        }
    }

    /// Adds what `session`, whose record this is, has come to: to the profile, and to its match.
    fn log_result(&mut self, record: &GameRecord, session: &Session) {
        self.journal.add_result(GameResult::of(record), self.time_of_deed());
        self.journal.add_facts(record, self.time_of_deed());
        if let Some(match_record) = session.match_record().filter(|_| session.has_begun()) {
            self.matches.add(match_record);
        }
    }

    pub(crate) fn keep_studies(&mut self, studies: Vec<SavedStudy>) {
        self.studies.update(studies, now());
    }

    /// Tells a session what has become of its game and its match elsewhere.
    pub(crate) fn bring_up_to_date(&self, session: &mut Session) {
        let result = self.profile().result_of(session.id());
        if !session.is_second_try() && result.is_some_and(|it| Some(it.outcome) != session.ending())
        {
            session.demote_to_second_try();
        }
        if let Some(stored) = session.match_entry().and_then(|entry| self.matches.get(entry.id)) {
            session.follow_match(stored);
        }
    }

    /// A stored game as it stands, to play or to describe.
    pub fn session_of(&self, record: &GameRecord) -> Result<Session, GameTextError> {
        let mut session = Session::restore(record.clone())?;
        self.bring_up_to_date(&mut session);
        Ok(session)
    }

    /// Saves a change to a game in the library that is not on the board.
    pub(crate) fn update(&mut self, game: StoredGame) {
        if let Some(library) = self.change_library() {
            for listed in library.games.iter_mut().filter(|listed| listed.slot == game.slot) {
                listed.clone_from(&game);
            }
        }
        self.shelf.add(Filing::new(game, Claim::Known, Fate::Unwritten));
    }

    fn change_library(&mut self) -> Option<&mut Library> {
        self.library_revision += 1;
        let library = self.library.as_mut()?;
        library.revision = self.library_revision;
        Some(library)
    }

    pub(crate) fn note(&mut self, deed: Deed) {
        self.journal.add(deed, self.time_of_deed());
    }

    fn time_of_deed(&self) -> u64 {
        self.profile().next_time(now())
    }

    /// The next game to be kept is another, even if it has the same id.
    pub(crate) fn clear_board(&mut self) {
        self.shelf.put_on_board(None);
        self.bookmark.forget_board();
    }

    /// Puts a stored game on the board. None, and the player is told, if it is damaged.
    pub(crate) fn take_up(&mut self, game: &StoredGame) -> Option<Session> {
        let session = self.restore_session(game)?;
        self.shelf.take_up(game);
        self.bookmark.forget_board();
        Some(session)
    }

    /// None, and the player is told, if its turns are not legal.
    pub(crate) fn restore_session(&mut self, game: &StoredGame) -> Option<Session> {
        let session = self.session_of(&game.record).ok();
        if let (None, Some(text)) = (&session, game.text.clone()) {
            self.deal_with(Unread { key: game.slot.key(), text, fault: Fault::Damaged });
        }
        session
    }

    /// The game in a slot, whether it is on the board or only in the library.
    fn game_in(&self, slot: &Slot) -> Option<&StoredGame> {
        let on_board = self.game_on_board().filter(|game| game.slot == *slot);
        on_board.or_else(|| self.library()?.game(slot))
    }

    /// The game, if deleting it would give up a rated game for good. Another line of it could still
    /// be continued.
    pub fn lost_by_deleting(&self, slot: &Slot) -> Option<Session> {
        let record = &self.game_in(slot)?.record;
        if self.library().is_some_and(|it| it.copies(record.id).any(|copy| copy.slot != *slot)) {
            return None;
        }
        self.session_of(record).ok().filter(Session::would_abandoning_lose)
    }

    pub(crate) fn delete(&mut self, slot: &Slot) {
        if let Some(mut session) = self.lost_by_deleting(slot) {
            session.abandon();
            self.log_result(&session.record(), &session);
        }
        let tombstone = Tombstone::new(slot, self.game_in(slot), now());
        let effect = Effect::Put(tombstone.text.clone());
        self.chores.push(Change { key: slot.key(), expected: Expected::Anything, effect });
        self.chores.extend(self.shelf.forget(slot));
        self.courier.hurry();
        if let Some(library) = self.change_library() {
            library.games.retain(|game| game.slot != *slot);
            library.deleted.push(tombstone);
        }
    }

    /// Stores an imported game in the slot that it was deleted from, if it was.
    pub(crate) fn revive(&mut self, imported: &GameRecord) -> Option<StoredGame> {
        let game = self.library()?.deleted.iter().find_map(|it| it.revive(imported, now()))?;
        // A deletion that has yet to be written would undo this.
        self.chores.retain(|chore| chore.key != game.slot.key());
        self.shelf.add(Filing::new(game.clone(), Claim::New, Fate::Unwritten));
        Some(game)
    }

    pub(crate) fn take_notices(&mut self) -> Vec<Msg> {
        std::mem::take(&mut self.notices)
    }
}
