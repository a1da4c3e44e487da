//! The Caravan: a run of skirmishes, with a gift and a road to choose between them.
//!
//! A [`Run`] is a function of its seed and a list of [`Step`]s. Its skirmishes are ordinary games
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
    content::{Content, SkirmishType, content},
    gifts::{Condition, Effects, Gift, GiftKind, Gifts},
    market::Market,
    preparation::{Preparation, PreparationError, Trick},
    roads::{Road, STAGES, champion},
    run::{Phase, Run, RunEnding},
    skirmish::{Settlement, Skirmish, SkirmishTerms},
    step::Step,
};
use crate::rules::Side;

pub const PLAYER: Side = Side::White;
