//! What the engine is asked and what it answers. Plain data, so that it can cross to a Web Worker.

use serde::{Deserialize, Serialize};

use super::{analysis::BestLine, style::Style, verdict::Verdict};
use crate::{
    record::{
        Level, Scoresheet, Strength,
        codec::{self, StoredSide},
    },
    rules::{Side, Turn},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// Comes back in the reply, so that the asker can drop replies that it no longer wants.
    pub id: u64,
    pub game: Scoresheet,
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
    /// What answers the last turn best.
    Refute,
    /// The same, but only if that turn was a blunder.
    Coach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    Strength(Strength, Option<Style>),
    /// Full strength for this long.
    Millis(u64),
    /// The full search for this many nodes, without endgame tables.
    Nodes(u64),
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
    /// How long it took. This, not the wait for a frame, is what the computer's clock is charged.
    pub millis: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Turn(#[serde(with = "codec::turn")] Turn),
    AcceptsDraw(bool),
    Hint(#[serde(with = "codec::turn")] Turn),
    Lines(Vec<BestLine>),
    Verdict(Verdict),
    /// From the position after the last turn. Empty if there is nothing to show.
    Continuation(#[serde(with = "codec::turns")] Vec<Turn>),
}

/// Why there is no answer. The texts are the system's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EngineError {
    /// The question or the answer does not fit the game.
    InvalidMessage,
    ThreadStopped,
    NotLoaded(String),
    WorkerFailed(String),
}
