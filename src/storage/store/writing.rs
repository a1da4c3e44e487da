//! Sends what is due, and passes each receipt to the part that wanted the change.

use std::time::Duration;

use super::{Store, WriteSource};
use crate::{
    platform::{
        backend::{StorageResponse, StorageWrite, WriteOp, WriteResult},
        now,
    },
    storage::{
        format::UnreadableEntry,
        pending_save::{SaveOrigin, SaveStatus},
        pending_saves::SaveId,
    },
    view::Msg,
};

/// So that the game on the board does not wait behind a large restore.
const MAX_GAMES_PER_BATCH: usize = 64;

impl Store {
    /// Whether storage has confirmed everything.
    pub fn is_saved(&self) -> bool {
        !self.write_queue.is_in_flight() && self.pending_writes().is_empty()
    }

    /// Whether a reload would find the latest move, or storage is failing and the player knows.
    pub fn is_move_saved(&self) -> bool {
        let is_written = self.saves.is_current_written()
            && self.current_file.is_written()
            && self.profile_log.is_written()
            && self.studies.is_written();
        is_written || self.write_queue.is_failing()
    }

    /// Takes in storage's news, and sends what is due. `time` is on any clock that never goes back.
    pub(crate) fn poll_storage(&mut self, time: Duration) {
        while let Some(news) = self.backend.poll() {
            self.on_response(news, time);
        }
        self.finish_restore();
        if self.write_queue.is_ready(time) {
            self.write_queue.send(self.pending_writes(), &mut *self.backend);
        }
    }

    /// When a failed write is to be tried again.
    pub(crate) fn next_retry(&self) -> Option<Duration> {
        self.write_queue.next_retry()
    }

    /// Waits until everything is written, or has failed once more.
    pub(crate) fn flush(&mut self) {
        let mut has_tried = false;
        loop {
            if !self.write_queue.is_in_flight() {
                if has_tried && self.write_queue.is_failing() {
                    return;
                }
                self.write_queue.send(self.pending_writes(), &mut *self.backend);
                has_tried = true;
            }
            let Some(news) = self.write_queue.is_in_flight().then(|| self.backend.wait()).flatten()
            else {
                return;
            };
            self.on_response(news, Duration::ZERO);
        }
    }

    /// In an order in which stopping anywhere loses nothing.
    fn pending_writes(&self) -> Vec<(WriteSource, StorageWrite)> {
        let chores = |sets_aside: bool| {
            let due =
                self.cleanups.iter().filter(move |it| (it.op == WriteOp::Quarantine) == sets_aside);
            due.map(|chore| (WriteSource::Cleanup, chore.clone()))
        };
        let journal = self.profile_log.pending_write(now());
        let bookmark = self.current_file.pending_write(self.current_slot(), now());
        let settings = self.settings.pending_write(now());
        let matches = self.matches.pending_writes(now());
        let games = self.saves.current_write().into_iter().chain(self.saves.other_writes());
        chores(true)
            .chain(journal.map(|(deeds, change)| (WriteSource::ProfileLog(deeds), change)))
            .chain(matches.map(|(record, change)| (WriteSource::Match(record), change)))
            .chain(
                games.take(MAX_GAMES_PER_BATCH).map(|(it, change)| (WriteSource::Game(it), change)),
            )
            .chain(bookmark.map(|(number, change)| (WriteSource::CurrentGame(number), change)))
            .chain(
                self.studies
                    .pending_writes()
                    .map(|(kind, change)| (WriteSource::Study(kind), change)),
            )
            .chain(
                settings
                    .map(|change| (WriteSource::Settings(self.settings().clone().into()), change)),
            )
            .chain(chores(false))
            .collect()
    }

    fn on_response(&mut self, news: StorageResponse, time: Duration) {
        match news {
            StorageResponse::Written { receipts, failure } => {
                if let Some(detail) = failure.clone().filter(|_| !self.write_queue.is_failing()) {
                    self.notices.push(Msg::CannotSave { detail });
                }
                let heard = self.write_queue.on_response(receipts, failure.is_some(), time);
                self.on_write_results(heard);
            }
            StorageResponse::Read(texts) => self.on_read(texts),
        }
    }

    fn on_write_results(&mut self, heard: Vec<((WriteSource, StorageWrite), WriteResult)>) {
        let (slot, mut set_aside, mut done) = (self.current_slot().cloned(), vec![], vec![]);
        for ((owner, change), receipt) in heard {
            match (owner, receipt) {
                (WriteSource::ProfileLog(deeds), _) => self.profile_log.confirm(deeds),
                (WriteSource::CurrentGame(number), _) => self.current_file.confirm(number),
                (WriteSource::Settings(sent), WriteResult::Done) => {
                    self.settings.confirm(*sent, change.op)
                }
                (WriteSource::Settings(_), WriteResult::Conflict(text)) => self.read_settings(text),
                (WriteSource::Match(sent), WriteResult::Done) => {
                    self.matches.confirm(&sent, change.op)
                }
                (WriteSource::Match(sent), WriteResult::Conflict(found)) => {
                    let read = self.matches.on_conflict(sent.id, found.as_deref());
                    if let (Err(fault), Some(text)) = (read, found) {
                        self.handle_unreadable(UnreadableEntry {
                            key: change.key,
                            text,
                            error: fault,
                        });
                    }
                }
                (WriteSource::Study(kind), _) => self.studies.confirm(kind, &change.op),
                (WriteSource::Game(ticket), receipt) => {
                    self.on_game_written(ticket, change.op, receipt)
                }
                (WriteSource::Cleanup, receipt) => {
                    if change.op == WriteOp::Quarantine && receipt == WriteResult::Done {
                        set_aside.push(change.key.clone());
                    }
                    done.push(change);
                }
            }
        }
        for change in done {
            self.cleanups
                .iter()
                .position(|it| *it == change)
                .map(|index| self.cleanups.remove(index));
        }
        if self.current_slot() != slot.as_ref() {
            self.current_file.mark_dirty();
        }
        if let Some(key) = set_aside.first().cloned() {
            self.notices.push(Msg::SetAside { key, others: set_aside.len() - 1 });
        }
    }

    fn on_game_written(&mut self, ticket: SaveId, sent: WriteOp, receipt: WriteResult) {
        let Some((claim, fate, predecessor)) = self.saves.on_write_result(ticket, sent, receipt)
        else {
            return;
        };
        if fate == SaveStatus::Deleted && claim != SaveOrigin::Restored && predecessor.is_none() {
            self.notices.push(Msg::DeletedElsewhere);
        }
        self.cleanups.extend(predecessor);
    }
}
