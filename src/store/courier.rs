//! Takes changes to storage, one batch at a time, and knows when to try again after a failure.

use std::time::Duration;

use crate::platform::storage::{Change, Job, Receipt, Storage};

const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(8);

/// `T` says whose change each is.
pub struct Courier<T> {
    under_way: Option<Vec<(T, Change)>>,
    /// While storage is failing: how long the last wait was, and when it ends.
    backoff: Option<(Duration, Duration)>,
}

impl<T> Courier<T> {
    pub fn new() -> Self {
        Self { under_way: None, backoff: None }
    }

    pub fn is_out(&self) -> bool {
        self.under_way.is_some()
    }

    pub fn is_failing(&self) -> bool {
        self.backoff.is_some()
    }

    pub fn next_try(&self) -> Option<Duration> {
        self.backoff.filter(|_| !self.is_out()).map(|(_, until)| until)
    }

    pub fn is_ready(&self, now: Duration) -> bool {
        !self.is_out() && self.next_try().is_none_or(|until| now >= until)
    }

    /// Ends the wait after a failure.
    pub fn hurry(&mut self) {
        self.backoff = self.backoff.map(|(wait, _)| (wait, Duration::ZERO));
    }

    pub fn send(&mut self, batch: Vec<(T, Change)>, storage: &mut dyn Storage) {
        if batch.is_empty() {
            self.backoff = None;
        } else {
            storage.send(Job::Change(batch.iter().map(|(_, change)| change.clone()).collect()));
            self.under_way = Some(batch);
        }
    }

    /// Pairs the receipts with their changes. Those without one are still their owners' to send.
    pub fn come_back(
        &mut self,
        receipts: Vec<Receipt>,
        has_failed: bool,
        now: Duration,
    ) -> Vec<((T, Change), Receipt)> {
        let wait = self.backoff.map_or(FIRST_WAIT, |(wait, _)| (2 * wait).min(LONGEST_WAIT));
        self.backoff = has_failed.then_some((wait, now + wait));
        self.under_way.take().into_iter().flatten().zip(receipts).collect()
    }
}
