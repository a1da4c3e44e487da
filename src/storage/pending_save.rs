//! Getting one game into its slot, when another window may have been there first.

use super::library::StoredGame;
use crate::platform::backend::{Precondition, StorageWrite, WriteOp};

/// How this window came by the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveOrigin {
    /// It has no slot yet, and takes the first that is free: the player has just begun it, opened
    /// it, or played it differently from another window.
    New,
    /// Its slot has held it.
    Existing,
    /// From a backup.
    Restored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveStatus {
    Unwritten,
    Written,
    /// The slot has all of it already.
    AlreadyStored,
    Deleted,
}

pub struct PendingSave {
    /// Its `text` is what the slot is taken to hold.
    pub game: StoredGame,
    pub origin: SaveOrigin,
    pub status: SaveStatus,
    /// The record in format 1 that may go once this one is safe.
    pub cleanup: Option<StorageWrite>,
}

impl PendingSave {
    pub fn new(game: StoredGame, claim: SaveOrigin, fate: SaveStatus) -> Self {
        Self { game, origin: claim, status: fate, cleanup: None }
    }

    pub fn pending_write(&self) -> Option<StorageWrite> {
        (self.status == SaveStatus::Unwritten).then(|| StorageWrite {
            key: self.game.slot.key(),
            precondition: Precondition::Exactly(self.game.text.clone()),
            op: WriteOp::Put(self.game.encode()),
        })
    }

    /// The slot now holds `text`, which this window sent.
    pub fn confirm(&mut self, text: String) {
        if text == self.game.encode() {
            self.status = SaveStatus::Written;
        }
        self.game.text = Some(text);
        self.mark_existing();
    }

    /// The slot held something else. Nothing in it is overwritten that this game does not have.
    pub fn on_conflict(&mut self, found: Option<String>) {
        let Some(text) = found else {
            self.game.text = None;
            return;
        };
        let ours = &self.game.record;
        let theirs = match (StoredGame::read(&self.game.slot.key(), &text), self.origin) {
            (Ok(Some(theirs)), _) if theirs.record.id == ours.id => theirs.record,
            (Ok(None), SaveOrigin::Existing | SaveOrigin::Restored) => {
                return self.status = SaveStatus::Deleted;
            }
            _ => return self.try_next_slot(),
        };
        let has_had_slot = self.game.text.is_some();
        // True of this window's own write, if that was made and yet reported as failed. Not true of
        // a game that has come back as PDN, which has no computer, clock or match.
        let [own, other] = [&ours.info, &theirs.info];
        let has_same_terms = (&own.seats, own.match_entry, own.clock.is_some())
            == (&other.seats, other.match_entry, other.clock.is_some());
        let is_restored =
            self.origin == SaveOrigin::Restored && own.remote_side() == other.remote_side();
        // The window that ended a game has the last word on what it counts for.
        let has_ended = theirs.outcome.is_some() && other.remote_side().is_none();
        let counts_alike = (own.is_second_try, own.substitute_played, own.aids)
            == (other.is_second_try, other.substitute_played, other.aids);
        match (ours.includes(&theirs), theirs.includes(ours)) {
            (true, true) if has_had_slot && has_ended && !counts_alike => {
                self.status = SaveStatus::AlreadyStored
            }
            (true, _) if has_had_slot => self.game.text = Some(text),
            (true, false) if is_restored || has_same_terms => self.game.text = Some(text),
            (_, true) => {
                if theirs == *ours {
                    self.game.text = Some(text);
                }
                self.status = SaveStatus::AlreadyStored;
                self.mark_existing();
            }
            _ => self.try_next_slot(),
        }
    }

    fn mark_existing(&mut self) {
        if self.origin != SaveOrigin::Restored {
            self.origin = SaveOrigin::Existing;
        }
    }

    fn try_next_slot(&mut self) {
        (self.game.slot, self.game.text) = (self.game.slot.next(), None);
        if self.origin == SaveOrigin::Existing {
            self.origin = SaveOrigin::New;
        }
    }
}
