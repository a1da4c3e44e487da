//! The entries of the profile's log.

use serde::{Deserialize, Serialize};

use super::caravans::{LoggedStep, RunResult};
use crate::{
    engine,
    journey::PlayerStats,
    record::{
        Day, GameId, GameKind, GameRecord, HelpCounts, Level, Persona, Strength,
        codec::{self, StoredSide},
    },
    rules::{Ending, Outcome, RuleSet, Side},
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
    /// Credits a win at this level when the log has no result for the game.
    #[serde(rename = "Beat")]
    LevelBeaten(Level),
    /// The player's statistics in the game that finished with this outcome.
    #[serde(rename = "Noted")]
    GameStats {
        #[serde(with = "codec::text")]
        game: GameId,
        #[serde(with = "codec::outcome")]
        outcome: Outcome,
        #[serde(rename = "facts")]
        stats: PlayerStats,
    },
    /// The journey's stop with this id has opened. It stays open if the journey changes.
    StopOpened(String),
    /// The player has become this stop's champion, and stays so if the journey changes.
    TitleWon(String),
    /// An attempt at this day's puzzle.
    Daily(#[serde(with = "codec::text")] Day, DailyAttempt),
    /// The score that a run of puzzles reached.
    #[serde(rename = "Ran")]
    RunScore(#[serde(with = "codec::text")] RuleSet, usize),
    CaravanStep(LoggedStep),
    CaravanEnded(RunResult),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum DailyAttempt {
    /// A wrong try. The number is unique, because the log merges equal events.
    Failed(u64),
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
    /// The human's side.
    #[serde(with = "StoredSide")]
    pub side: Side,
    #[serde(with = "codec::outcome")]
    pub outcome: Outcome,
    pub aids: Option<HelpCounts>,
    pub kind: ResultKind,
    /// Whether the game was a scene of the journey, and not a full game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_scene: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ResultKind {
    /// A later ending of the same game replaces this result, unless this one is a win.
    Replaceable,
    Final,
    /// A replayed journey game. Earns stars and feats, but is not rated or counted in statistics.
    SecondTry,
}

impl ProfileEvent {
    /// Whether the event completes a game, a run, a lesson or a puzzle.
    pub fn is_completion(&self) -> bool {
        matches!(
            self,
            Self::GameFinished(_)
                | Self::CaravanEnded(_)
                | Self::Solved(_)
                | Self::Daily(_, DailyAttempt::Solved)
        )
    }

    /// False for the many steps of a run, so that they do not slow down deriving the achievements.
    pub(super) fn may_earn_something(&self) -> bool {
        !matches!(self, Self::CaravanStep(_))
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
    /// `None` unless the game is over and counts towards progress.
    pub fn from_record(record: &GameRecord) -> Option<Self> {
        let result = Self::from_fair_game(record)?;
        let is_early_draw = result.outcome.ending() == Ending::Agreement
            && !record.replay().is_ok_and(|game| engine::is_played_out(&game));
        let is_practice = record.info.kind(&record.game.start) == GameKind::Practice;
        (record.has_moved(result.side) && !is_early_draw && !is_practice).then_some(result)
    }

    /// Like [`Self::from_record`], but also for practice, early draws and games without a move.
    pub(crate) fn from_fair_game(record: &GameRecord) -> Option<Self> {
        let info = &record.info;
        let start = &record.game.start;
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
            is_scene: info.goal.is_some(),
        })
    }

    /// The opponent's level, unless the opponent was a persona.
    pub fn plain_level(&self) -> Option<Level> {
        self.persona.is_none().then_some(self.level)
    }

    pub fn is_rated(&self) -> bool {
        self.persona.as_ref().is_none_or(Persona::is_rated)
    }

    pub fn strength(&self) -> Strength {
        self.persona.as_ref().map_or(self.level.into(), |persona| persona.strength)
    }

    pub fn is_unaided(&self) -> bool {
        self.aids == Some(HelpCounts::default()) && self.kind != ResultKind::SecondTry
    }

    pub fn is_win(&self) -> bool {
        self.outcome.winner() == Some(self.side)
    }

    pub fn is_loss(&self) -> bool {
        self.outcome.winner() == Some(self.side.opponent())
    }
}
