//! The results of one ending, with either side to move.
//!
//! An entry has two distances. The distance to progress decides the result, because a win that
//! cannot make progress within the draw count is a draw. The distance to the end gives the shortest
//! win, and applies if that whole win fits within the count.

use crate::engine::score::{WIN, turns_to_end};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DistanceKind {
    /// Turns up to and including the next capture, huff or crowning, or until the loser is blocked.
    ToProgress,
    ToEnd,
}

/// A win or a loss in some number of turns, or a draw. Greater is better for the side to move.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance(i8);

pub struct EndingTable {
    /// Indexed by entry and then by `DistanceKind`.
    pub entries: Vec<[Distance; 2]>,
    /// How many turns without progress draw this ending.
    pub quiet_limit: i32,
    /// The most turns that a win needs after its first progress.
    pub turns_after_progress: i32,
}

impl Distance {
    pub const DRAW: Self = Self(0);

    /// A result that is further away than a distance can hold becomes a draw.
    #[inline]
    pub fn from_score(score: i32, metric: DistanceKind) -> Self {
        let turns = match metric {
            DistanceKind::ToProgress => turns_to_end(score).min(1),
            DistanceKind::ToEnd => turns_to_end(score).min(i8::MAX.into()),
        };
        Self(score.signum() as i8 * (i8::MAX - turns as i8))
    }

    /// A draw is further away than any win or loss.
    #[inline]
    pub fn turns(self) -> i32 {
        (i8::MAX - self.0.abs()).into()
    }

    /// The same result for the other side, one turn earlier.
    #[inline]
    pub fn before_last_turn(self) -> Self {
        Self(self.0.signum() - self.0)
    }
}

impl EndingTable {
    #[inline]
    pub fn score(&self, index: usize, quiet: i32) -> i32 {
        let [to_progress, to_end] = self.entries[index];
        let turns_left = self.quiet_limit - quiet;
        let turns = if to_end.turns() <= turns_left {
            to_end.turns()
        } else if to_progress.turns() <= turns_left {
            to_progress.turns() + self.turns_after_progress
        } else {
            return 0;
        };
        i32::from(to_progress.0.signum()) * (WIN - turns)
    }
}
