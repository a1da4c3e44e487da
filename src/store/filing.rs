//! Getting one game into its slot, when another window may have been there first.

use super::library::StoredGame;
use crate::platform::storage::{Change, Effect, Expected};

/// How this window came by the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// It has no slot yet, and takes the first that is free: the player has just begun it, opened
    /// it, or played it differently from another window.
    New,
    /// Its slot has held it.
    Known,
    /// From a backup.
    Restored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Unwritten,
    Written,
    /// The slot has all of it already.
    Covered,
    Deleted,
}

pub struct Filing {
    /// Its `text` is what the slot is taken to hold.
    pub game: StoredGame,
    pub claim: Claim,
    pub fate: Fate,
    /// The record in format 1 that may go once this one is safe.
    pub predecessor: Option<Change>,
}

impl Filing {
    pub fn new(game: StoredGame, claim: Claim, fate: Fate) -> Self {
        Self { game, claim, fate, predecessor: None }
    }

    pub fn change(&self) -> Option<Change> {
        (self.fate == Fate::Unwritten).then(|| Change {
            key: self.game.slot.key(),
            expected: Expected::Exactly(self.game.text.clone()),
            effect: Effect::Put(self.game.sealed()),
        })
    }

    /// The slot now holds `text`, which this window sent.
    pub fn confirm(&mut self, text: String) {
        if text == self.game.sealed() {
            self.fate = Fate::Written;
        }
        self.game.text = Some(text);
        self.settle_in();
    }

    /// The slot held something else. Nothing in it is overwritten that this game does not have.
    pub fn meet(&mut self, found: Option<String>) {
        let Some(text) = found else {
            self.game.text = None;
            return;
        };
        let ours = &self.game.record;
        let theirs = match (StoredGame::read(&self.game.slot.key(), &text), self.claim) {
            (Ok(Some(theirs)), _) if theirs.record.id == ours.id => theirs.record,
            (Ok(None), Claim::Known | Claim::Restored) => return self.fate = Fate::Deleted,
            _ => return self.move_on(),
        };
        let has_had_slot = self.game.text.is_some();
        // True of this window's own write, if that was made and yet reported as failed. Not true of
        // a game that has come back as PDN, which has no computer, clock or match.
        let [own, other] = [&ours.particulars, &theirs.particulars];
        let has_same_terms = (&own.seats, own.match_entry, own.clock.is_some())
            == (&other.seats, other.match_entry, other.clock.is_some());
        let is_restored = self.claim == Claim::Restored && own.friend() == other.friend();
        // The window that ended a game has the last word on what it counts for.
        let has_ended = theirs.outcome.is_some() && other.friend().is_none();
        let counts_alike = (own.is_second_try, own.changed_hands, own.aids)
            == (other.is_second_try, other.changed_hands, other.aids);
        match (ours.covers(&theirs), theirs.covers(ours)) {
            (true, true) if has_had_slot && has_ended && !counts_alike => self.fate = Fate::Covered,
            (true, _) if has_had_slot => self.game.text = Some(text),
            (true, false) if is_restored || has_same_terms => self.game.text = Some(text),
            (_, true) => {
                if theirs == *ours {
                    self.game.text = Some(text);
                }
                self.fate = Fate::Covered;
                self.settle_in();
            }
            _ => self.move_on(),
        }
    }

    fn settle_in(&mut self) {
        if self.claim != Claim::Restored {
            self.claim = Claim::Known;
        }
    }

    fn move_on(&mut self) {
        (self.game.slot, self.game.text) = (self.game.slot.next(), None);
        if self.claim == Claim::Known {
            self.claim = Claim::New;
        }
    }
}
