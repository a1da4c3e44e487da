//! What the engine is asked and what it answers. Plain data, so that it can cross to a Web Worker.

use serde::{Deserialize, Serialize};

use super::{
    Level,
    analysis::{Line, Verdict},
};
use crate::record::GameText;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// Comes back in the reply, so that the asker can drop replies that it no longer wants.
    pub id: u64,
    pub game: GameText,
    pub task: Task,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Play(Limit),
    JudgeDraw { for_white: bool },
    Hint { whole_captures_only: bool },
    BestLines { count: u8 },
    JudgeLastTurn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    Level(Level),
    /// Full strength for this long.
    Millis(u64),
    /// The full search for this many nodes, without endgame tables.
    Nodes(u64),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub id: u64,
    pub answer: Result<Answer, String>,
    /// How long it took. This, not the wait for a frame, is what the computer's clock is charged.
    pub millis: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Turn(String),
    AcceptsDraw(bool),
    Hint(String),
    Lines(Vec<Line>),
    Verdict(Verdict),
}
