//! The engine's requests and replies. They are serializable, so that they can be sent to a Web
//! Worker.

use serde::{Deserialize, Serialize};

use super::{
    analysis::BestLine,
    assessment::Assessment,
    compose::{ComposedStart, PositionRecipe},
    skill::Skill,
    style::Style,
    verdict::Verdict,
};
use crate::{
    record::{
        Goal, Level, Scoresheet, Strength,
        codec::{self, StoredSide},
    },
    rules::{RuleSet, Side, Turn},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// Echoed in the reply, so that the caller can drop stale replies.
    pub id: u64,
    pub game: Scoresheet,
    #[serde(default)]
    pub goal: Option<Goal>,
    pub task: EngineTask,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EngineTask {
    Play(Limit),
    /// Whether this side should accept a draw.
    JudgeDraw(#[serde(with = "StoredSide")] Side),
    Hint {
        whole_captures_only: bool,
    },
    BestLines {
        count: u8,
    },
    JudgeLastTurn,
    /// Finds the best reply to the last turn, with its continuation.
    Refute,
    /// Like `Refute`, but the answer is empty unless the last turn was a blunder.
    Coach,
    /// Composes a position for the request's goal, under the rules of its game.
    Compose(PositionRecipe),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    Strength(Strength, Option<Style>),
    /// Full strength for this many milliseconds.
    Millis(u64),
    /// The full search for this many nodes, without endgame tables.
    Nodes(u64),
}

impl Limit {
    /// Whether the engine looks at the endgame tables, if they are built.
    pub fn uses_tables(self, rules: RuleSet) -> bool {
        match self {
            Self::Strength(strength, _) => Skill::of(strength, rules).knows_tables(),
            Self::Millis(_) => true,
            Self::Nodes(_) => false,
        }
    }
}

impl From<Level> for Limit {
    fn from(level: Level) -> Self {
        Self::Strength(level.into(), None)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Message))]
pub struct Reply {
    pub id: u64,
    pub answer: Result<Answer, EngineError>,
    /// The thinking time. The computer's clock is charged this, which excludes the wait for a
    /// frame.
    pub millis: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Turn(#[serde(with = "codec::turn")] Turn, Assessment),
    AcceptsDraw(bool),
    Hint(#[serde(with = "codec::turn")] Turn),
    Lines(Vec<BestLine>),
    Verdict(Verdict),
    /// The best play after the last turn. Empty if there is nothing to show.
    Continuation(#[serde(with = "codec::turns")] Vec<Turn>),
    /// `None` if no position could be won.
    Composed(Option<Box<ComposedStart>>),
}

/// Why there is no answer. The strings are the platform's untranslated error messages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EngineError {
    /// The request or the reply does not fit the game.
    InvalidMessage,
    ThreadStopped,
    NotLoaded(String),
    WorkerFailed(String),
}
