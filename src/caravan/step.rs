//! One thing that has happened in a run, as it is stored.

use serde::{Deserialize, Serialize};

use crate::{
    engine::compose::ComposedStart,
    record::{StartEdit, Strength, codec},
    rules::Turn,
};

/// Ids and positions are text, so that a step of another edition can still be read and kept.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum RunStep {
    /// The first step.
    Begin {
        edition: u32,
        /// Whether this is the try that counts for the seed's day.
        is_daily: bool,
    },
    /// The position that the engine has composed, with the opponent's strength. `None` if it found
    /// none that can be won.
    SetUp(Option<(String, Strength)>),
    Prepare(Vec<StartEdit>),
    /// By either side.
    Turn(#[serde(with = "codec::turn")] Turn),
    TakeBack,
    Hint,
    Resign,
    /// The first after a skirmish is free, and any other is bought.
    Gift(String),
    Hire,
    LeaveMarket,
    /// 0 or 1.
    Road(usize),
}

impl RunStep {
    pub fn set_up(composition: Option<&ComposedStart>) -> Self {
        Self::SetUp(composition.map(|it| (it.line.start.to_string(), it.strength)))
    }
}
