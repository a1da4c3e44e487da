//! Takes changes to storage, one batch at a time, and knows when to try again after a failure.

use std::time::Duration;

use crate::platform::backend::{StorageBackend, StorageRequest, StorageWrite, WriteResult};

const INITIAL_BACKOFF: Duration = Duration::from_secs(1);
const MAX_BACKOFF: Duration = Duration::from_secs(8);

/// `T` says whose change each is.
pub struct WriteQueue<T> {
    in_flight: Option<Vec<(T, StorageWrite)>>,
    /// While storage is failing: how long the last wait was, and when it ends.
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
        self.backoff.filter(|_| !self.is_in_flight()).map(|(_, until)| until)
    }

    pub fn is_ready(&self, now: Duration) -> bool {
        !self.is_in_flight() && self.next_retry().is_none_or(|until| now >= until)
    }

    /// Ends the wait after a failure.
    pub fn retry_now(&mut self) {
        self.backoff = self.backoff.map(|(wait, _)| (wait, Duration::ZERO));
    }

    pub fn send(&mut self, batch: Vec<(T, StorageWrite)>, storage: &mut dyn StorageBackend) {
        if batch.is_empty() {
            self.backoff = None;
        } else {
            storage.send(StorageRequest::Write(
                batch.iter().map(|(_, change)| change.clone()).collect(),
            ));
            self.in_flight = Some(batch);
        }
    }

    /// Pairs the receipts with their changes. Those without one are still their owners' to send.
    pub fn on_response(
        &mut self,
        receipts: Vec<WriteResult>,
        has_failed: bool,
        now: Duration,
    ) -> Vec<((T, StorageWrite), WriteResult)> {
        let wait = self.backoff.map_or(INITIAL_BACKOFF, |(wait, _)| (2 * wait).min(MAX_BACKOFF));
        self.backoff = has_failed.then_some((wait, now + wait));
        self.in_flight.take().into_iter().flatten().zip(receipts).collect()
    }
}
