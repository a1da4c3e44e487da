//! The terms of a journey game. They are stored with the game and with its result, so that a change
//! to the journey takes no star away.

use serde::{Deserialize, Serialize};

use crate::rules::{Outcome, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct StarTerms {
    pub challenge: Challenge,
    /// Whether a draw earns stars as a win does.
    pub draw_counts: bool,
}

/// An extra condition on a win, which earns the third star.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Challenge {
    Chain(usize),
    PiecesLeft(usize),
    Crownings(usize),
    /// Win in at most this many moves.
    Within(usize),
    FromBehind,
    Block,
}

impl StarTerms {
    /// Whether `side` earns the first star.
    pub fn is_enough(self, outcome: Outcome, side: Side) -> bool {
        outcome.winner().map_or(self.draw_counts, |winner| winner == side)
    }
}
