//! What the profile's log is made of.

use serde::{Deserialize, Serialize};

use crate::{
    engine,
    journey::PlayerStats,
    record::{
        Aids, Day, GameId, GameKind, GameRecord, Level, Persona, Strength,
        codec::{self, StoredSide},
    },
    rules::{Ending, Outcome, RuleSet, Side, Turn},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogEntry {
    /// Milliseconds since 1970.
    pub at: u64,
    #[serde(rename = "deed")]
    pub event: ProfileEvent,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ProfileEvent {
    #[serde(rename = "Finished")]
    GameFinished(GameResult),
    /// The id of a lesson or a puzzle.
    Solved(String),
    /// From format 1, which kept the level but perhaps not the game.
    Beat(Level),
    /// What the player did in a game that was `Finished` in this way.
    #[serde(rename = "Noted")]
    GameStats {
        #[serde(with = "codec::text")]
        game: GameId,
        #[serde(with = "codec::outcome")]
        outcome: Outcome,
        facts: PlayerStats,
    },
    /// At the puzzle of this day.
    Daily(#[serde(with = "codec::text")] Day, DailyAttempt),
    /// The score that a run of puzzles had reached.
    #[serde(rename = "Ran")]
    RunScore(#[serde(with = "codec::text")] RuleSet, usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum DailyAttempt {
    /// A wrong try. The number is random, and keeps it apart from every other in the log.
    Failed(u64),
    /// A wrong try up to format 4, which logged each different one once.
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
    #[serde(default)]
    pub kind: ResultKind,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ResultKind {
    /// Up to format 4, a game that was not won could be undone, and counted by its last ending.
    #[default]
    Replaceable,
    Final,
    /// On the journey. It earns stars and feats, and is left out of ratings and statistics.
    SecondTry,
}

impl ProfileEvent {
    /// Whether it finishes a game, a lesson or a puzzle.
    pub fn is_completion(&self) -> bool {
        matches!(
            self,
            Self::GameFinished(_) | Self::Solved(_) | Self::Daily(_, DailyAttempt::Solved)
        )
    }

    pub fn game(&self) -> Option<GameId> {
        match self {
            Self::GameFinished(GameResult { game, .. }) | Self::GameStats { game, .. } => {
                Some(*game)
            }
            _ => None,
        }
    }
}

impl GameResult {
    /// None unless the game is over and counts for something.
    pub fn from_record(record: &GameRecord) -> Option<Self> {
        let result = Self::from_fair_game(record)?;
        let is_early_draw = result.outcome.ending() == Ending::Agreement
            && !record.replay().is_ok_and(|game| engine::is_played_out(&game));
        let is_practice = record.info.kind(&record.game.start) == GameKind::Practice;
        (record.has_moved(result.side) && !is_early_draw && !is_practice).then_some(result)
    }

    /// However the game ended, as format 1 counted it.
    pub(crate) fn from_fair_game(record: &GameRecord) -> Option<Self> {
        let (info, start) = (&record.info, &record.game.start);
        let (side, level) = info.fair_pairing(start)?;
        Some(Self {
            game: record.id,
            rules: start.rules(),
            level,
            persona: info.original_players()[side.opponent()].persona.clone(),
            side,
            outcome: record.outcome?,
            aids: info.aids,
            kind: if info.is_second_try { ResultKind::SecondTry } else { ResultKind::Final },
        })
    }

    /// The level, unless the opponent was a persona.
    pub fn plain_level(&self) -> Option<Level> {
        self.persona.is_none().then_some(self.level)
    }

    pub fn strength(&self) -> Strength {
        self.persona.as_ref().map_or(self.level.into(), |persona| persona.strength)
    }

    pub fn is_unaided(&self) -> bool {
        self.aids == Some(Aids::default()) && self.kind != ResultKind::SecondTry
    }

    pub fn is_win(&self) -> bool {
        self.outcome.winner() == Some(self.side)
    }

    pub fn is_loss(&self) -> bool {
        self.outcome.winner() == Some(self.side.opponent())
    }
}
