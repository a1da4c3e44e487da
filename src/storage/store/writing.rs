//! Sends the queued writes, and passes each result to the part that asked for the write.

use std::time::Duration;

use super::{Loaded, Store, WriteSource};
use crate::{
    platform::{
        backend::{StorageResponse, StorageWrite, WriteOp, WriteResult},
        now,
    },
    progress::Profile,
    storage::{
        format::UnreadableEntry,
        pending_save::{SaveOrigin, SaveStatus},
        pending_saves::SaveId,
    },
    view::Msg,
};

/// Keeps the current game from waiting behind a large restore.
pub(super) const MAX_GAMES_PER_BATCH: usize = 256;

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

    /// Handles storage's responses, and merges any entries that were read into `profile`.
    /// Of a long read, it handles one part. `time` is on any monotonic clock.
    pub fn poll(&mut self, time: Duration, profile: &mut Profile) -> Loaded {
        while !self.loaded.has_more
            && let Some(response) = self.backend.poll()
        {
            self.on_response(response, time, profile);
        }
        std::mem::take(&mut self.loaded)
    }

    /// Sends the queued changes, unless a batch is in flight or a failed one is not yet due again.
    pub fn write(&mut self, time: Duration) {
        self.finish_restore();
        if self.write_queue.is_ready(time) {
            self.write_queue.send(self.pending_writes(), &mut *self.backend);
        }
    }

    /// When a failed write is due to be tried again.
    pub fn next_retry(&self) -> Option<Duration> {
        self.write_queue.next_retry()
    }

    /// Waits until everything is written, or has failed once more.
    fn flush(&mut self) {
        let mut has_tried = false;
        loop {
            if !self.write_queue.is_in_flight() {
                if has_tried && self.write_queue.is_failing() {
                    return;
                }
                self.write_queue.send(self.pending_writes(), &mut *self.backend);
                has_tried = true;
            }
            if !self.write_queue.is_in_flight() {
                return;
            }
            let Some(response) = self.backend.wait() else { return };
            // A migration may still find progress to save in what is read.
            let mut profile = Profile::default();
            self.on_response(response, Duration::ZERO, &mut profile);
            self.queue_profile(&mut profile);
        }
    }

    /// The writes are in an order in which stopping at any point loses nothing.
    fn pending_writes(&self) -> Vec<(WriteSource, StorageWrite)> {
        let now = now();
        let (quarantines, cleanups): (Vec<_>, Vec<_>) = (self.cleanups.iter())
            .map(|write| (WriteSource::Cleanup, write.clone()))
            .partition(|(_, write)| write.op == WriteOp::Quarantine);
        let log = self.profile_log.pending_write(now);
        let matches = self.matches.pending_writes(now);
        let games = self.saves.current_write().into_iter().chain(self.saves.other_writes());
        let current = self.current_file.pending_write(self.current_slot(), now);
        let studies = self.studies.pending_writes();
        let settings = self.settings_file.pending_write(now);
        let recent = self.recent.pending_write(now);

        let mut writes = quarantines;
        writes.extend(log.map(|(count, write)| (WriteSource::ProfileLog(count), write)));
        writes.extend(matches.map(|(record, write)| (WriteSource::Match(record), write)));
        writes.extend(
            games.take(MAX_GAMES_PER_BATCH).map(|(id, write)| (WriteSource::Game(id), write)),
        );
        writes.extend(current.map(|(revision, write)| (WriteSource::CurrentGame(revision), write)));
        writes.extend(studies.map(|(kind, write)| (WriteSource::Study(kind), write)));
        if let Some(write) = settings {
            writes.push((WriteSource::Settings(self.settings_file.settings.clone().into()), write));
        }
        writes.extend(cleanups);
        writes.extend(recent.map(|(slots, write)| (WriteSource::RecentGames(slots), write)));
        writes
    }

    fn on_response(&mut self, response: StorageResponse, time: Duration, profile: &mut Profile) {
        match response {
            StorageResponse::Written { receipts, failure } => {
                let has_failed = failure.is_some();
                if let Some(detail) = failure
                    && !self.write_queue.is_failing()
                {
                    self.notices.push(Msg::CannotSave { detail });
                }
                let results = self.write_queue.on_response(receipts, has_failed, time);
                self.on_write_results(results, profile);
            }
            StorageResponse::ReadPart { entries, remaining } => {
                self.on_read_part(entries, remaining, profile)
            }
            StorageResponse::Read(entries) => self.on_read(entries, profile),
        }
    }

    fn on_write_results(
        &mut self,
        results: Vec<((WriteSource, StorageWrite), WriteResult)>,
        profile: &mut Profile,
    ) {
        let slot_before = self.current_slot().cloned();
        let mut quarantined = Vec::new();
        let mut finished_cleanups = Vec::new();
        for ((source, write), result) in results {
            match (source, result) {
                (WriteSource::ProfileLog(count), _) => self.profile_log.confirm(count),
                (WriteSource::CurrentGame(revision), _) => self.current_file.confirm(revision),
                (WriteSource::Settings(sent), WriteResult::Done) => {
                    self.settings_file.confirm(*sent, write.op)
                }
                (WriteSource::Settings(_), WriteResult::Conflict(text)) => {
                    self.read_settings(text, profile);
                    self.loaded.settings = Some(self.settings_file.settings.clone());
                }
                (WriteSource::Match(sent), WriteResult::Done) => {
                    self.matches.confirm(&sent, write.op)
                }
                (WriteSource::Match(sent), WriteResult::Conflict(found)) => {
                    let result = self.matches.on_conflict(sent.id, found.as_deref());
                    if let (Err(error), Some(text)) = (result, found) {
                        self.handle_unreadable(UnreadableEntry { key: write.key, text, error });
                    }
                }
                (WriteSource::Study(kind), _) => self.studies.confirm(kind, &write.op),
                (WriteSource::RecentGames(slots), _) => self.recent.confirm(slots),
                (WriteSource::Game(id), result) => self.on_game_written(id, write.op, result),
                (WriteSource::Cleanup, result) => {
                    if write.op == WriteOp::Quarantine && result == WriteResult::Done {
                        quarantined.push(write.key.clone());
                    }
                    finished_cleanups.push(write);
                }
            }
        }
        for finished in finished_cleanups {
            if let Some(index) = self.cleanups.iter().position(|write| *write == finished) {
                self.cleanups.remove(index);
            }
        }
        // A conflict with another window moves the current game to another slot.
        if self.current_slot() != slot_before.as_ref() {
            self.current_file.mark_dirty();
        }
        if let Some(key) = quarantined.first().cloned() {
            self.notices.push(Msg::SetAside { key, others: quarantined.len() - 1 });
        }
    }

    fn on_game_written(&mut self, id: SaveId, sent: WriteOp, result: WriteResult) {
        let Some((origin, status, cleanup)) = self.saves.on_write_result(id, sent, result) else {
            return;
        };
        if status == SaveStatus::Deleted && origin != SaveOrigin::Restored && cleanup.is_none() {
            self.notices.push(Msg::DeletedElsewhere);
        }
        self.cleanups.extend(cleanup);
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if !self.is_read_only {
            self.flush();
        }
    }
}
