//! The value of a position, which is either proven or estimated.

use std::ops::Neg;

use serde::{Deserialize, Serialize};

use super::score::{MAN, WIN};

/// The largest estimate. A win that the search has found but not proven gets this value.
pub const MAX_ESTIMATE: i32 = 30 * MAN;
/// Beyond this lead a game is as good as won.
pub const CLEAR_LEAD: i32 = 4 * MAN;

/// A position's value for one side. Only a [`Proof`] may be shown as a win, a draw or a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PositionValue {
    Proven(Proof),
    /// In hundredths of a man.
    Estimated(i32),
}

/// The result of best play. The number is an upper bound on the turns left, counting both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proof {
    Win(i32),
    Draw,
    Loss(i32),
}

impl Proof {
    /// The same result for the other side, one turn earlier.
    pub(super) fn before_last_turn(self) -> Self {
        match self {
            Self::Win(turns) => Self::Loss(turns + 1),
            Self::Draw => Self::Draw,
            Self::Loss(turns) => Self::Win(turns + 1),
        }
    }
}

impl PositionValue {
    pub fn estimate(score: i32) -> Self {
        Self::Estimated(score.clamp(-MAX_ESTIMATE, MAX_ESTIMATE))
    }

    pub fn sort_key(self) -> i32 {
        match self {
            Self::Proven(Proof::Win(turns)) => WIN - turns,
            Self::Proven(Proof::Draw) => 0,
            Self::Proven(Proof::Loss(turns)) => turns - WIN,
            Self::Estimated(score) => score,
        }
    }

    /// Whether the value is a win, proven or not.
    pub fn looks_won(self) -> bool {
        self.sort_key() >= MAX_ESTIMATE
    }

    /// The value clamped to a [`CLEAR_LEAD`] either way, as graphs show it.
    pub fn clamped_lead(self) -> i32 {
        self.sort_key().clamp(-CLEAR_LEAD, CLEAR_LEAD)
    }

    /// 1 if ahead, 0 if about level, -1 if behind.
    pub fn advantage_sign(self) -> i32 {
        (self.clamped_lead() / (3 * MAN / 4)).signum()
    }
}

impl Neg for PositionValue {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Proven(Proof::Win(turns)) => Self::Proven(Proof::Loss(turns)),
            Self::Proven(Proof::Draw) => self,
            Self::Proven(Proof::Loss(turns)) => Self::Proven(Proof::Win(turns)),
            Self::Estimated(score) => Self::Estimated(-score),
        }
    }
}
