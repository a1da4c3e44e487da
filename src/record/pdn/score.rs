//! A result as PDN gives it, which is without its reason.

use std::fmt;

use crate::rules::{Outcome, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Open,
    Won(Side),
    Drawn,
}

impl Score {
    pub fn of(outcome: Option<Outcome>) -> Self {
        outcome.map_or(Self::Open, |outcome| outcome.winner().map_or(Self::Drawn, Self::Won))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Open => "*",
            Self::Won(Side::White) => "1-0",
            Self::Won(Side::Black) => "0-1",
            Self::Drawn => "1/2-1/2",
        })
    }
}
