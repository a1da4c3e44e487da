//! Limits on a search: nodes, time and cancellation.

use std::time::Duration;

/// What the engine needs from the thread, worker or command that runs it.
pub trait SearchHost {
    /// The time since the request was made.
    fn elapsed(&self) -> Duration;

    /// Whether the answer is no longer wanted.
    fn is_cancelled(&self) -> bool {
        false
    }
}

impl SearchHost for web_time::Instant {
    fn elapsed(&self) -> Duration {
        web_time::Instant::elapsed(self)
    }
}

/// A limit on nodes or on time. Reading the clock is slow, so the host is polled only every
/// `NODES_PER_CHECK` nodes.
pub struct Budget<'a> {
    host: &'a dyn SearchHost,
    node_limit: u64,
    /// No deeper iteration is started after this many nodes.
    soft_node_limit: u64,
    time_limit: Duration,
    /// The moment at which two thirds of the search's time is gone.
    soft_deadline: Duration,
    nodes: u64,
    next_check: u64,
    spent: bool,
}

impl<'a> Budget<'a> {
    const NODES_PER_CHECK: u64 = 1024;

    pub fn nodes(node_limit: u64, host: &'a dyn SearchHost) -> Self {
        Self {
            host,
            node_limit,
            soft_node_limit: node_limit / 3 * 2,
            time_limit: Duration::MAX,
            soft_deadline: Duration::MAX,
            nodes: 0,
            next_check: 0,
            spent: false,
        }
    }

    /// Like `nodes`, but a small search may overrun to finish its iteration, so that it looks at
    /// every turn equally far.
    pub fn about(nodes: u64, host: &'a dyn SearchHost) -> Self {
        const OVERRUN: u64 = 20_000;
        Self { node_limit: nodes + OVERRUN, ..Self::nodes(nodes, host) }
    }

    /// A budget that ends `time_limit` after the request was made.
    pub fn time(time_limit: Duration, host: &'a dyn SearchHost) -> Self {
        // Allow a short search even if earlier work used up the time: any search is far better than
        // none.
        let now = host.elapsed();
        let time_limit = time_limit.max(now + (time_limit / 5).min(Duration::from_millis(2)));
        Self {
            time_limit,
            soft_deadline: now + (time_limit - now) / 3 * 2,
            ..Self::nodes(u64::MAX, host)
        }
    }

    /// A separate limit on nodes, which ends at the same time as this budget.
    pub fn with_same_deadline(&self, node_limit: u64) -> Self {
        Self { time_limit: self.time_limit, ..Self::nodes(node_limit, self.host) }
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

    /// Polls the host immediately. For work such as listing chains, which obeys the clock and
    /// cancellation but not the node limit.
    pub fn is_out_of_time(&self) -> bool {
        self.host.is_cancelled() || self.host.elapsed() >= self.time_limit
    }

    pub fn nodes_spent(&self) -> u64 {
        self.nodes
    }

    /// Whether too little is left to be worth starting a deeper iteration.
    pub fn is_mostly_spent(&self) -> bool {
        self.nodes >= self.soft_node_limit || self.host.elapsed() >= self.soft_deadline
    }

    /// Roughly how many nodes the budget allows.
    pub fn estimated_nodes(&self) -> u64 {
        const NODES_PER_MILLI: u128 = 5000;
        u128::from(self.soft_node_limit / 2 * 3).min(self.time_limit.as_millis() * NODES_PER_MILLI)
            as u64
    }

    #[cold]
    fn check(&mut self) {
        self.next_check = (self.nodes + Self::NODES_PER_CHECK).min(self.node_limit);
        self.spent |= self.nodes >= self.node_limit || self.is_out_of_time();
    }
}
