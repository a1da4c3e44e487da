//! The journey's stops, opponents and challenges. How far a player has come is in `progress`.

mod challenge;
mod character;
mod stops;
pub mod world_map;

pub use challenge::{Challenge, PlayerStats};
pub use character::Character;
pub use stops::{Emblem, Opponent, Stop, opponents, stops};
