//! Sends what is due, and passes each receipt to the part that wanted the change.

use std::time::Duration;

use super::{Owner, Restoring, Store};
use crate::{
    platform::{
        now,
        storage::{Change, Effect, News, Receipt},
    },
    store::{
        filing::{Claim, Fate},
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
        let games = self.shelf.board_change().into_iter().chain(self.shelf.other_changes());
        chores(true)
            .chain(journal.map(|(deeds, change)| (Owner::Journal(deeds), change)))
            .chain(games.take(MOST_GAMES_IN_BATCH).map(|(it, change)| (Owner::Game(it), change)))
            .chain(bookmark.map(|(number, change)| (Owner::Bookmark(number), change)))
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
        match (claim, fate, &mut self.restoring) {
            (Claim::Restored, Fate::Written, Some(Restoring { added, .. })) => *added += 1,
            (Claim::Restored, Fate::Deleted, Some(Restoring { deleted, .. })) => *deleted += 1,
            (_, Fate::Deleted, _) if predecessor.is_none() => {
                self.notices.push(Msg::DeletedElsewhere)
            }
            _ => {}
        }
        self.chores.extend(predecessor);
    }
}
