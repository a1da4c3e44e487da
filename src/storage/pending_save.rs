//! Saves one game to its slot, and resolves conflicts with other windows.

use super::library::StoredGame;
use crate::platform::backend::{Precondition, StorageWrite, WriteOp};

/// Where the game came from, which decides how a conflict is resolved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveOrigin {
    /// The game has no slot yet, and takes the first free one. The player has just started it,
    /// imported it, or played it differently from another window.
    New,
    /// The game has been stored in its slot before.
    Existing,
    /// The game comes from a backup.
    Restored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveStatus {
    Unwritten,
    Written,
    /// The slot already holds a copy that includes this one.
    AlreadyStored,
    Deleted,
}

pub struct PendingSave {
    /// `game.text` is what the slot is expected to hold.
    pub game: StoredGame,
    pub origin: SaveOrigin,
    pub status: SaveStatus,
    /// A write to make once the game is safely stored, such as removing an older copy.
    pub cleanup: Option<StorageWrite>,
}

impl PendingSave {
    pub fn new(game: StoredGame, origin: SaveOrigin, status: SaveStatus) -> Self {
        Self { game, origin, status, cleanup: None }
    }

    pub fn pending_write(&self) -> Option<StorageWrite> {
        (self.status == SaveStatus::Unwritten).then(|| StorageWrite {
            key: self.game.slot.key(),
            precondition: Precondition::Exactly(self.game.text.clone()),
            op: WriteOp::Put(self.game.encode()),
        })
    }

    /// Records that the slot now holds `text`, which this window wrote.
    pub fn confirm(&mut self, text: String) {
        if text == self.game.encode() {
            self.status = SaveStatus::Written;
        }
        self.game.text = Some(text);
        self.mark_existing();
    }

    /// Handles finding unexpected text in the slot. Never overwrites turns that this game lacks.
    pub fn on_conflict(&mut self, found: Option<String>) {
        let Some(text) = found else {
            self.game.text = None;
            return;
        };
        let ours = &self.game.record;
        let theirs = match (StoredGame::read(&self.game.slot.key(), &text), self.origin) {
            (Ok(Some(theirs)), _) if theirs.record.id == ours.id => theirs.record,
            (Ok(None), SaveOrigin::Existing | SaveOrigin::Restored) => {
                self.status = SaveStatus::Deleted;
                return;
            }
            _ => return self.try_next_slot(),
        };
        let has_had_slot = self.game.text.is_some();
        let [own, other] = [&ours.info, &theirs.info];
        // The terms are the same if the stored game is this window's own write, which was applied
        // but reported as failed. They differ for an import from PDN, which has no clock or match.
        let has_same_terms = (&own.seats, own.match_entry, own.clock.is_some())
            == (&other.seats, other.match_entry, other.clock.is_some());
        let is_restored =
            self.origin == SaveOrigin::Restored && own.remote_side() == other.remote_side();
        // The window that ended a game decides what the game counts for.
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
        self.game.slot = self.game.slot.next();
        self.game.text = None;
        if self.origin == SaveOrigin::Existing {
            self.origin = SaveOrigin::New;
        }
    }
}
