//! Times a player's thinking. It is told the time, so it stays true however seldom that happens.

use std::time::Duration;

use crate::rules::Side;

/// What the table needs to know of the world, and cannot see.
#[derive(Clone, Copy, Debug, Default)]
pub struct TickContext {
    /// On any clock that never goes back.
    pub now: Duration,
    /// Whether a dialog or another screen keeps the players from the board.
    pub is_covered: bool,
    /// Whether a turn is still being shown.
    pub is_animating: bool,
}

/// Whose time is running, and up to when it has been charged.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stopwatch(Option<(Side, Duration)>);

impl Stopwatch {
    pub fn running(self) -> Option<Side> {
        self.0.map(|(side, _)| side)
    }

    /// The whole milliseconds since the last lap. The odd microseconds go to the next.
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
