//! The journey's stops, opponents and challenges. How far a player has come is in `progress`.

mod challenge;
mod character;
pub mod land;
mod route;

pub use challenge::{Challenge, Facts};
pub use character::Character;
pub use route::{Emblem, Opponent, Stop, opponents, stops};
