//! Sends what is due, and passes each receipt to the part that wanted the change.

use std::time::Duration;

use super::{Owner, Store};
use crate::{
    platform::{
        now,
        storage::{Change, Effect, News, Receipt},
    },
    store::{
        filing::{Claim, Fate},
        format::Unread,
        shelf::Ticket,
    },
    view::Msg,
};

/// So that the game on the board does not wait behind a large restore.
const MOST_GAMES_IN_BATCH: usize = 64;

impl Store {
    /// Whether storage has confirmed everything.
    pub fn is_saved(&self) -> bool {
        !self.courier.is_out() && self.batch().is_empty()
    }

    /// Whether a reload would find the latest move, or storage is failing and the player knows.
    pub fn is_move_safe(&self) -> bool {
        let is_written = self.shelf.is_board_written()
            && self.bookmark.is_written()
            && self.journal.is_written()
            && self.studies.is_written();
        is_written || self.courier.is_failing()
    }

    /// Takes in storage's news, and sends what is due. `time` is on any clock that never goes back.
    pub(crate) fn pump(&mut self, time: Duration) {
        while let Some(news) = self.storage.poll() {
            self.hear(news, time);
        }
        self.conclude_restore();
        if self.courier.is_ready(time) {
            self.courier.send(self.batch(), &mut *self.storage);
        }
    }

    /// When a failed write is to be tried again.
    pub(crate) fn next_try(&self) -> Option<Duration> {
        self.courier.next_try()
    }

    /// Waits until everything is written, or has failed once more.
    pub(crate) fn flush(&mut self) {
        let mut has_tried = false;
        loop {
            if !self.courier.is_out() {
                if has_tried && self.courier.is_failing() {
                    return;
                }
                self.courier.send(self.batch(), &mut *self.storage);
                has_tried = true;
            }
            let Some(news) = self.courier.is_out().then(|| self.storage.wait()).flatten() else {
                return;
            };
            self.hear(news, Duration::ZERO);
        }
    }

    /// In an order in which stopping anywhere loses nothing.
    fn batch(&self) -> Vec<(Owner, Change)> {
        let chores = |sets_aside: bool| {
            let due =
                self.chores.iter().filter(move |it| (it.effect == Effect::SetAside) == sets_aside);
            due.map(|chore| (Owner::Chore, chore.clone()))
        };
        let journal = self.journal.change(now());
        let bookmark = self.bookmark.change(self.slot_on_board(), now());
        let settings = self.settings.change(now());
        let matches = self.matches.changes(now());
        let games = self.shelf.board_change().into_iter().chain(self.shelf.other_changes());
        chores(true)
            .chain(journal.map(|(deeds, change)| (Owner::Journal(deeds), change)))
            .chain(matches.map(|(record, change)| (Owner::Match(record), change)))
            .chain(games.take(MOST_GAMES_IN_BATCH).map(|(it, change)| (Owner::Game(it), change)))
            .chain(bookmark.map(|(number, change)| (Owner::Bookmark(number), change)))
            .chain(self.studies.changes().map(|(kind, change)| (Owner::Study(kind), change)))
            .chain(settings.map(|change| (Owner::Settings(self.settings().clone().into()), change)))
            .chain(chores(false))
            .collect()
    }

    fn hear(&mut self, news: News, time: Duration) {
        match news {
            News::Changed { receipts, failure } => {
                if let Some(detail) = failure.clone().filter(|_| !self.courier.is_failing()) {
                    self.notices.push(Msg::CannotSave { detail });
                }
                let heard = self.courier.come_back(receipts, failure.is_some(), time);
                self.take_receipts(heard);
            }
            News::Read(texts) => self.finish_reading(texts),
        }
    }

    fn take_receipts(&mut self, heard: Vec<((Owner, Change), Receipt)>) {
        let (slot, mut set_aside, mut done) = (self.slot_on_board().cloned(), vec![], vec![]);
        for ((owner, change), receipt) in heard {
            match (owner, receipt) {
                (Owner::Journal(deeds), _) => self.journal.confirm(deeds),
                (Owner::Bookmark(number), _) => self.bookmark.confirm(number),
                (Owner::Settings(sent), Receipt::Done) => {
                    self.settings.confirm(*sent, change.effect)
                }
                (Owner::Settings(_), Receipt::Found(text)) => self.read_settings(text),
                (Owner::Match(sent), Receipt::Done) => self.matches.confirm(&sent, change.effect),
                (Owner::Match(sent), Receipt::Found(found)) => {
                    let read = self.matches.on_conflict(sent.id, found.as_deref());
                    if let (Err(fault), Some(text)) = (read, found) {
                        self.deal_with(Unread { key: change.key, text, fault });
                    }
                }
                (Owner::Study(kind), _) => self.studies.confirm(kind, &change.effect),
                (Owner::Game(ticket), receipt) => self.file(ticket, change.effect, receipt),
                (Owner::Chore, receipt) => {
                    if change.effect == Effect::SetAside && receipt == Receipt::Done {
                        set_aside.push(change.key.clone());
                    }
                    done.push(change);
                }
            }
        }
        for change in done {
            self.chores.iter().position(|it| *it == change).map(|index| self.chores.remove(index));
        }
        if self.slot_on_board() != slot.as_ref() {
            self.bookmark.move_here();
        }
        if let Some(key) = set_aside.first().cloned() {
            self.notices.push(Msg::SetAside { key, others: set_aside.len() - 1 });
        }
    }

    fn file(&mut self, ticket: Ticket, sent: Effect, receipt: Receipt) {
        let Some((claim, fate, predecessor)) = self.shelf.hear(ticket, sent, receipt) else {
            return;
        };
        if fate == Fate::Deleted && claim != Claim::Restored && predecessor.is_none() {
            self.notices.push(Msg::DeletedElsewhere);
        }
        self.chores.extend(predecessor);
    }
}
