//! What the profile's log is made of.

use serde::{Deserialize, Serialize};

use crate::{
    record::{
        Aids, GameId, GameRecord, Level,
        codec::{self, StoredSide},
    },
    rules::{Outcome, RuleSet, Side},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Logged {
    /// Milliseconds since 1970.
    pub at: u64,
    pub deed: Deed,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Deed {
    Finished(GameResult),
    /// The id of a lesson or a puzzle.
    Solved(String),
    /// From format 1, which kept the level but perhaps not the game.
    Beat(Level),
}

/// How a fair game against the computer ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameResult {
    #[serde(with = "codec::text")]
    pub game: GameId,
    #[serde(with = "codec::text")]
    pub rules: RuleSet,
    pub level: Level,
    /// The player's.
    #[serde(with = "StoredSide")]
    pub side: Side,
    #[serde(with = "codec::outcome")]
    pub outcome: Outcome,
    pub aids: Option<Aids>,
}

impl GameResult {
    pub fn of(record: &GameRecord) -> Option<Self> {
        let (side, level) = record.particulars.fair_pairing(&record.game.start)?;
        let (game, rules, aids) = (record.id, record.game.start.rules(), record.particulars.aids);
        Some(Self { game, rules, level, side, outcome: record.outcome?, aids })
    }

    pub fn is_win(&self) -> bool {
        self.outcome.winner() == Some(self.side)
    }

    pub fn is_loss(&self) -> bool {
        self.outcome.winner() == Some(self.side.opponent())
    }
}
