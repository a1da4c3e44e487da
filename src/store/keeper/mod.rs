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
    format::{Fault, Unread},
    journal::Journal,
    library::{Library, Slot, StoredGame, tombstone},
    settings::Settings,
    settings_file::SettingsFile,
    shelf::{Shelf, Ticket},
};
use crate::{
    platform::{
        now,
        storage::{Change, Effect, Expected, Storage},
    },
    play::Session,
    progress::{Deed, Profile},
    view::Msg,
};

pub struct Store {
    storage: Box<dyn Storage>,
    courier: Courier<Owner>,
    journal: Journal,
    settings: SettingsFile,
    shelf: Shelf,
    bookmark: Bookmark,
    /// Deletions, removals and settings-aside, which nothing follows from.
    chores: Vec<Change>,
    library: Option<Library>,
    /// The reads that are under way.
    reads: VecDeque<Reading>,
    reread_game: Option<StoredGame>,
    restoring: Option<Restoring>,
    /// The keys that could not be read.
    unread: Vec<String>,
    has_met_newer: bool,
    notices: Vec<Msg>,
}

#[derive(PartialEq, Eq)]
enum Reading {
    Library,
    /// The profile, and perhaps one game.
    News(Option<Slot>),
}

/// What a restore has done with its games so far.
#[derive(Default)]
struct Restoring {
    added: usize,
    deleted: usize,
}

/// Whose a change is, and what it has to be told once the change is made.
enum Owner {
    Journal(usize),
    Game(Ticket),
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
            self.journal.add_result(&record, self.time_of_deed());
            self.journal.add_facts(&record, self.time_of_deed());
            self.shelf.keep(&record, session.has_begun(), now());
            self.bookmark.move_here();
            self.courier.hurry();
        }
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
        let session = Session::restore(game.record.clone()).ok();
        if let (None, Some(text)) = (&session, game.text.clone()) {
            self.deal_with(Unread { key: game.slot.key(), text, fault: Fault::Damaged });
        }
        session
    }

    pub(crate) fn delete(&mut self, slot: &Slot) {
        let effect = Effect::Put(tombstone(now()));
        self.chores.push(Change { key: slot.key(), expected: Expected::Anything, effect });
        self.chores.extend(self.shelf.forget(slot));
        self.courier.hurry();
        if let Some(library) = &mut self.library {
            library.games.retain(|game| game.slot != *slot);
            library.deleted.push(slot.clone());
        }
    }

    pub(crate) fn take_notices(&mut self) -> Vec<Msg> {
        std::mem::take(&mut self.notices)
    }
}
