//! When a search has to stop.

use std::time::Duration;

/// What the engine needs from the thread, worker or command that runs it.
pub trait Host {
    /// The time since the request was made.
    fn elapsed(&self) -> Duration;

    /// Whether the answer is no longer wanted.
    fn is_cancelled(&self) -> bool {
        false
    }
}

impl Host for web_time::Instant {
    fn elapsed(&self) -> Duration {
        web_time::Instant::elapsed(self)
    }
}

/// A limit on nodes or on time. Asking the host is slow, so it is asked only now and then.
pub struct Budget<'a> {
    host: &'a dyn Host,
    node_limit: u64,
    time_limit: Duration,
    nodes: u64,
    next_check: u64,
    spent: bool,
}

impl<'a> Budget<'a> {
    const NODES_PER_CHECK: u64 = 1024;

    pub fn nodes(node_limit: u64, host: &'a dyn Host) -> Self {
        Self { host, node_limit, time_limit: Duration::MAX, nodes: 0, next_check: 0, spent: false }
    }

    pub fn time(time_limit: Duration, host: &'a dyn Host) -> Self {
        Self { time_limit, ..Self::nodes(u64::MAX, host) }
    }

    /// Counts work, and returns whether the search must stop.
    #[inline]
    pub fn spend(&mut self, nodes: u64) -> bool {
        self.nodes += nodes;
        if self.nodes >= self.next_check {
            self.check();
        }
        self.spent
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.spent
    }

    #[cold]
    fn check(&mut self) {
        self.next_check = (self.nodes + Self::NODES_PER_CHECK).min(self.node_limit);
        self.spent |= self.nodes >= self.node_limit
            || self.host.is_cancelled()
            || self.host.elapsed() >= self.time_limit;
    }
}
