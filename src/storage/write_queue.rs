//! Sends writes to the backend one batch at a time, with exponential backoff after a failure.

use std::time::Duration;

use crate::platform::backend::{StorageBackend, StorageRequest, StorageWrite, WriteResult};

const INITIAL_BACKOFF: Duration = Duration::from_secs(1);
const MAX_BACKOFF: Duration = Duration::from_secs(8);

/// `T` identifies the source of each write.
pub struct WriteQueue<T> {
    in_flight: Option<Vec<(T, StorageWrite)>>,
    /// While writes are failing: the length of the current wait, and the time when it ends.
    backoff: Option<(Duration, Duration)>,
}

impl<T> WriteQueue<T> {
    pub fn new() -> Self {
        Self { in_flight: None, backoff: None }
    }

    pub fn is_in_flight(&self) -> bool {
        self.in_flight.is_some()
    }

    pub fn is_failing(&self) -> bool {
        self.backoff.is_some()
    }

    pub fn next_retry(&self) -> Option<Duration> {
        if self.is_in_flight() { None } else { self.backoff.map(|(_, until)| until) }
    }

    pub fn is_ready(&self, now: Duration) -> bool {
        !self.is_in_flight() && self.next_retry().is_none_or(|until| now >= until)
    }

    pub fn retry_now(&mut self) {
        self.backoff = self.backoff.map(|(wait, _)| (wait, Duration::ZERO));
    }

    pub fn send(&mut self, batch: Vec<(T, StorageWrite)>, backend: &mut dyn StorageBackend) {
        if batch.is_empty() {
            self.backoff = None;
        } else {
            backend.send(StorageRequest::Write(
                batch.iter().map(|(_, write)| write.clone()).collect(),
            ));
            self.in_flight = Some(batch);
        }
    }

    /// Pairs each result with its write. A write without a result failed, and its source resends
    /// it.
    pub fn on_response(
        &mut self,
        results: Vec<WriteResult>,
        has_failed: bool,
        now: Duration,
    ) -> Vec<((T, StorageWrite), WriteResult)> {
        let wait = self.backoff.map_or(INITIAL_BACKOFF, |(wait, _)| (2 * wait).min(MAX_BACKOFF));
        self.backoff = has_failed.then_some((wait, now + wait));
        self.in_flight.take().into_iter().flatten().zip(results).collect()
    }
}
