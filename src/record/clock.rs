//! The time that each side has left.

use serde::{Deserialize, Serialize};

use crate::rules::{BySide, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub minutes: u8,
    /// Seconds added after each turn.
    pub increment: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    control: TimeControl,
    /// In milliseconds.
    #[serde(rename = "left")]
    remaining: BySide<u32>,
    /// The number of turns that have earned an increment, so that undo and replay earns no more.
    #[serde(rename = "paid_turns")]
    incremented_turns: usize,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self::from_parts(control, BySide::from_fn(|_| u32::from(control.minutes) * 60_000), 0)
    }

    pub(crate) fn from_parts(control: TimeControl, left: BySide<u32>, paid_turns: usize) -> Self {
        Self { control, remaining: left, incremented_turns: paid_turns }
    }

    pub fn control(&self) -> TimeControl {
        self.control
    }

    pub fn millis_left(&self, side: Side) -> u32 {
        self.remaining[side]
    }

    /// Minutes and seconds, rounded up so that 0:00 appears only when time has run out.
    pub fn display_time(&self, side: Side) -> String {
        let seconds = self.remaining[side].div_ceil(1000);
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }

    pub(crate) fn has_run_for(&self, side: Side) -> bool {
        self.remaining[side] != Self::new(self.control).remaining[side]
    }

    /// The milliseconds that the computer may spend on one turn.
    pub(crate) fn turn_budget(&self, side: Side) -> u32 {
        let left = self.remaining[side];
        (left / 30 + u32::from(self.control.increment) * 700).min(left / 4)
    }

    pub(crate) fn deduct(&mut self, side: Side, millis: u64) {
        self.remaining[side] = u64::from(self.remaining[side]).saturating_sub(millis) as u32;
    }

    /// Adds the increment. `number` counts the game's turns from 1.
    pub(crate) fn end_turn(&mut self, side: Side, number: usize) {
        if number > self.incremented_turns {
            let increment = u32::from(self.control.increment) * 1000;
            self.remaining[side] = self.remaining[side].saturating_add(increment);
            self.incremented_turns = number;
        }
    }
}
