//! The Caravan: a run of skirmishes, with a gift and a road to choose between them.
//!
//! A [`Run`] is a function of its seed and a list of [`RunStep`]s. Its skirmishes are ordinary games
//! with a goal, in which the player has White.

mod content;
mod gifts;
mod market;
pub mod pay;
mod preparation;
mod roads;
mod run;
mod skirmish;
mod step;

pub use self::{
    content::{CaravanContent, SkirmishType, content},
    gifts::{Gift, GiftKind, Gifts, Modifiers, PayCondition},
    market::Market,
    preparation::{EnemyEdit, Preparation, PreparationError},
    roads::{Road, STAGES, champion},
    run::{Run, RunEnding, RunPhase},
    skirmish::{Skirmish, SkirmishTerms, WinRewards},
    step::RunStep,
};
use crate::rules::Side;

pub const PLAYER: Side = Side::White;
