//! Measures a player's thinking time. The caller supplies the time, so the total is exact however
//! rarely frames run.

use std::time::Duration;

use crate::rules::Side;

/// What the game needs to know from the app on each tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct TickContext {
    /// The time on any monotonic clock.
    pub now: Duration,
    /// Whether a dialog or another screen hides the board.
    pub is_covered: bool,
    /// Whether a card hides the clocks, though the board can still be played.
    pub is_clock_covered: bool,
    /// Whether a turn is still being animated.
    pub is_animating: bool,
}

/// The side whose clock is running, and the time up to which it has been charged.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stopwatch(Option<(Side, Duration)>);

impl Stopwatch {
    pub fn running(self) -> Option<Side> {
        self.0.map(|(side, _)| side)
    }

    /// The whole milliseconds since the last lap. The remainder carries over to the next lap.
    pub fn lap(&mut self, now: Duration) -> Option<(Side, u64)> {
        let (side, since) = self.0.as_mut()?;
        let millis = now.saturating_sub(*since).as_millis() as u64;
        *since += Duration::from_millis(millis);
        Some((*side, millis))
    }

    pub fn run(&mut self, side: Option<Side>, now: Duration) {
        if side != self.running() {
            self.0 = side.map(|side| (side, now));
        }
    }
}
