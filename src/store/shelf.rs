//! The games that this window has to write: the one on the board, and any still on their way.

use std::collections::BTreeMap;

use super::{
    filing::{Claim, Fate, Filing},
    library::{Slot, StoredGame},
};
use crate::{
    platform::storage::{Change, Effect, Receipt},
    record::GameRecord,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticket(u64);

#[derive(Default)]
pub struct Shelf {
    filings: BTreeMap<Ticket, Filing>,
    on_board: Option<Ticket>,
    last_ticket: Ticket,
}

impl Shelf {
    pub fn add(&mut self, filing: Filing) -> Ticket {
        self.last_ticket.0 += 1;
        self.filings.insert(self.last_ticket, filing);
        self.last_ticket
    }

    pub fn on_board(&self) -> Option<&StoredGame> {
        Some(&self.filings.get(&self.on_board?)?.game)
    }

    fn board_fate(&self) -> Option<Fate> {
        Some(self.filings.get(&self.on_board?)?.fate)
    }

    pub fn is_board_deleted(&self) -> bool {
        self.board_fate() == Some(Fate::Deleted)
    }

    pub fn is_board_written(&self) -> bool {
        self.board_fate() != Some(Fate::Unwritten)
    }

    /// The game that was there is forgotten once it has been written.
    pub fn put_on_board(&mut self, ticket: Option<Ticket>) {
        let left = std::mem::replace(&mut self.on_board, ticket).filter(|&it| Some(it) != ticket);
        if let Some(left) = left
            && self.filings.get(&left).is_some_and(|filing| filing.fate != Fate::Unwritten)
        {
            self.filings.remove(&left);
        }
    }

    pub fn take_up(&mut self, game: &StoredGame) {
        let is_it = |filing: &Filing| filing.fate == Fate::Unwritten && filing.game == *game;
        let waiting = self.filings.iter().find(|(_, filing)| is_it(filing)).map(|(&it, _)| it);
        let ticket = waiting
            .unwrap_or_else(|| self.add(Filing::new(game.clone(), Claim::Known, Fate::Written)));
        if let Some(filing) = self.filings.get_mut(&ticket).filter(|it| it.claim == Claim::Restored)
        {
            // A game that is new here may have to look for a free slot.
            filing.claim = if filing.game.text.is_some() { Claim::Known } else { Claim::New };
        }
        self.put_on_board(Some(ticket));
    }

    /// Saves the game on the board. One that is not yet stored waits until it `has_begun`.
    pub fn keep(&mut self, record: &GameRecord, has_begun: bool, saved_at: u64) {
        let filing = self.on_board.and_then(|ticket| self.filings.get_mut(&ticket));
        match filing.filter(|filing| filing.game.record.id == record.id) {
            Some(filing) if filing.fate == Fate::Deleted || filing.game.record == *record => {}
            Some(Filing { game, fate, .. }) => {
                // A finished game keeps its date when it is only looked at.
                if record.outcome.is_none() || record.outcome != game.record.outcome {
                    game.saved_at = saved_at;
                }
                (game.record, *fate) = (record.clone(), Fate::Unwritten);
            }
            None => {
                let (slot, record) = (Slot::of(record.id), record.clone());
                let game = StoredGame { slot, saved_at, record, text: None };
                let ticket =
                    has_begun.then(|| self.add(Filing::new(game, Claim::New, Fate::Unwritten)));
                self.put_on_board(ticket);
            }
        }
    }

    pub fn forget(&mut self, slot: &Slot) -> Vec<Change> {
        let gone = self.filings.extract_if(.., |_, filing| filing.game.slot == *slot);
        gone.filter_map(|(_, filing)| filing.predecessor).collect()
    }

    pub fn unwritten(&self) -> impl Iterator<Item = &Filing> {
        self.filings.values().filter(|filing| filing.fate == Fate::Unwritten)
    }

    pub fn board_change(&self) -> Option<(Ticket, Change)> {
        self.on_board.and_then(|ticket| Some((ticket, self.filings.get(&ticket)?.change()?)))
    }

    pub fn other_changes(&self) -> impl Iterator<Item = (Ticket, Change)> {
        let others = self.filings.iter().filter(|&(&ticket, _)| Some(ticket) != self.on_board);
        others.filter_map(|(&ticket, filing)| Some((ticket, filing.change()?)))
    }

    /// If that settles the game: its claim, its fate, and what may now be removed.
    pub fn hear(
        &mut self,
        ticket: Ticket,
        sent: Effect,
        receipt: Receipt,
    ) -> Option<(Claim, Fate, Option<Change>)> {
        let (filing, Effect::Put(text)) = (self.filings.get_mut(&ticket)?, sent) else {
            return None;
        };
        match receipt {
            Receipt::Done => filing.confirm(text),
            Receipt::Found(found) => filing.meet(found),
        }
        if filing.fate == Fate::Unwritten {
            return None;
        }
        let settled = (filing.claim, filing.fate, filing.predecessor.take());
        if self.on_board != Some(ticket) {
            self.filings.remove(&ticket);
        }
        Some(settled)
    }
}
