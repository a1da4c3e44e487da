//! Game clocks. They are told the time, so they stay true however seldom that happens.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub minutes: u8,
    /// Seconds added after each turn.
    pub increment: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    control: TimeControl,
    /// White's and Black's milliseconds.
    left: [u32; 2],
    /// What `left` was after each turn, for undo.
    after_turns: Vec<[u32; 2]>,
    /// Whose time is running, and when it was last charged.
    #[serde(skip)]
    running: Option<(Side, Duration)>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self {
            control,
            left: [u32::from(control.minutes) * 60_000; 2],
            after_turns: Vec::new(),
            running: None,
        }
    }

    pub fn control(&self) -> TimeControl {
        self.control
    }

    pub fn millis_left(&self, side: Side) -> u32 {
        self.left[side as usize]
    }

    pub fn running(&self) -> Option<Side> {
        self.running.map(|(side, _)| side)
    }

    /// Minutes and seconds, rounded up so that 0:00 means the end.
    pub fn face(&self, side: Side) -> String {
        let seconds = self.millis_left(side).div_ceil(1000);
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }

    pub(super) fn stopped(&self) -> Self {
        Self { running: None, ..self.clone() }
    }

    /// What the computer allows itself for one turn.
    pub(super) fn allowance(&self, side: Side) -> u32 {
        let left = self.millis_left(side);
        (left / 30 + u32::from(self.control.increment) * 700).min(left / 4)
    }

    /// Charges the time since the last call, then lets `side`'s time run, if any.
    pub(super) fn tick(&mut self, now: Duration, side: Option<Side>) {
        let mut charged_to = now;
        if let Some((running, since)) = self.running {
            let millis = now.saturating_sub(since).as_millis() as u64;
            self.charge(running, millis);
            // The odd microseconds are charged next time.
            charged_to = since + Duration::from_millis(millis);
        }
        self.running = side.map(|side| (side, charged_to));
    }

    pub(super) fn charge(&mut self, side: Side, millis: u64) {
        self.left[side as usize] = u64::from(self.millis_left(side)).saturating_sub(millis) as u32;
    }

    pub(super) fn end_turn(&mut self, side: Side) {
        self.left[side as usize] =
            self.millis_left(side).saturating_add(u32::from(self.control.increment) * 1000);
        self.after_turns.push(self.left);
        self.running = None;
    }

    /// Puts the times back to what they were after this many turns.
    pub(super) fn rewind(&mut self, turns: usize) {
        self.after_turns.truncate(turns);
        self.left = self.after_turns.last().copied().unwrap_or(Self::new(self.control).left);
        self.running = None;
    }
}
