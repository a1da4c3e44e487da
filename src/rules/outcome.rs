//! How a game ended.

use std::fmt;

use super::Side;

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The loser has no pieces.
    NoPieces,
    /// The loser had the move and no legal turn.
    Blocked,
    /// The loser gave up.
    Resignation,
    /// The loser ran out of time.
    Timeout,
    /// A position occurred for the third time.
    Repetition,
    /// Too many turns in a row made no progress.
    NoProgress,
    /// The players agreed a draw.
    Agreement,
    /// The game was awarded on terms that are not part of the rules.
    Adjudication,
}

/// The result of a finished game. Its text is the reason, such as `Black has no pieces left`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    winner: Option<Side>,
    ending: Ending,
}

impl Outcome {
    pub(crate) const fn loss(loser: Side, ending: Ending) -> Self {
        Self { winner: Some(loser.opponent()), ending }
    }

    pub(crate) const fn draw(ending: Ending) -> Self {
        Self { winner: None, ending }
    }

    /// Who won; nobody in a draw.
    pub const fn winner(self) -> Option<Side> {
        self.winner
    }

    /// Why the game ended.
    pub const fn ending(self) -> Ending {
        self.ending
    }

    /// `1-0`, `0-1` or `1/2-1/2`.
    pub const fn score(self) -> &'static str {
        match self.winner {
            Some(Side::White) => "1-0",
            Some(Side::Black) => "0-1",
            None => "1/2-1/2",
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(winner) = self.winner {
            write!(f, "{} ", winner.opponent())?;
        }
        f.write_str(match self.ending {
            Ending::NoPieces => "has no pieces left",
            Ending::Blocked => "is blocked and has no legal turn",
            Ending::Resignation => "resigned",
            Ending::Timeout => "ran out of time",
            Ending::Repetition => "the same position stood three times",
            Ending::NoProgress => "too many turns made no progress",
            Ending::Agreement => "the players agreed a draw",
            Ending::Adjudication => "lost by adjudication",
        })
    }
}
