//! What the profile's log is made of.

use serde::{Deserialize, Serialize};

use crate::{
    journey::Facts,
    record::{
        Aids, Day, GameId, GameRecord, Level, Persona, Strength,
        codec::{self, StoredSide},
    },
    rules::{Outcome, RuleSet, Side, Turn},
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
    /// What the player did in a game that was `Finished` in this way.
    Noted {
        #[serde(with = "codec::text")]
        game: GameId,
        #[serde(with = "codec::outcome")]
        outcome: Outcome,
        facts: Facts,
    },
    /// At the puzzle of this day.
    Daily(#[serde(with = "codec::text")] Day, Effort),
    /// The score that a run of puzzles had reached.
    Ran(#[serde(with = "codec::text")] RuleSet, usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Effort {
    /// The turns of a wrong try. The same one again is no new try.
    Tried(#[serde(with = "codec::turns")] Vec<Turn>),
    Hinted,
    Solved,
}

/// How a fair game against the computer ended.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameResult {
    #[serde(with = "codec::text")]
    pub game: GameId,
    #[serde(with = "codec::text")]
    pub rules: RuleSet,
    pub level: Level,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub persona: Option<Persona>,
    /// The player's.
    #[serde(with = "StoredSide")]
    pub side: Side,
    #[serde(with = "codec::outcome")]
    pub outcome: Outcome,
    pub aids: Option<Aids>,
}

impl Deed {
    pub fn game(&self) -> Option<GameId> {
        match self {
            Self::Finished(GameResult { game, .. }) | Self::Noted { game, .. } => Some(*game),
            _ => None,
        }
    }
}

impl GameResult {
    pub fn of(record: &GameRecord) -> Option<Self> {
        let (side, level) = record.particulars.fair_pairing(&record.game.start)?;
        let (game, rules, aids) = (record.id, record.game.start.rules(), record.particulars.aids);
        let persona = record.particulars.seats[side.opponent()].persona.clone();
        Some(Self { game, rules, level, persona, side, outcome: record.outcome?, aids })
    }

    /// The level, unless the opponent was a persona.
    pub fn plain_level(&self) -> Option<Level> {
        self.persona.is_none().then_some(self.level)
    }

    pub fn strength(&self) -> Strength {
        self.persona.as_ref().map_or(self.level.into(), |persona| persona.strength)
    }

    pub fn is_unaided(&self) -> bool {
        self.aids == Some(Aids::default())
    }

    pub fn is_win(&self) -> bool {
        self.outcome.winner() == Some(self.side)
    }

    pub fn is_loss(&self) -> bool {
        self.outcome.winner() == Some(self.side.opponent())
    }
}
