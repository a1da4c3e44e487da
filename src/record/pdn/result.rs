//! A PDN result, which gives the winner but not the reason.

use std::fmt;

use crate::rules::{Outcome, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PdnResult {
    Unfinished,
    Won(Side),
    Drawn,
}

impl PdnResult {
    pub fn from_outcome(outcome: Option<Outcome>) -> Self {
        outcome.map_or(Self::Unfinished, |outcome| outcome.winner().map_or(Self::Drawn, Self::Won))
    }
}

impl fmt::Display for PdnResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unfinished => "*",
            Self::Won(Side::White) => "1-0",
            Self::Won(Side::Black) => "0-1",
            Self::Drawn => "1/2-1/2",
        })
    }
}
