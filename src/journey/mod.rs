//! The journey's stops, opponents and challenges. `progress` tracks the player's stars.

mod challenge;
mod character;
mod stops;
pub mod world_map;

pub use challenge::{Challenge, PlayerStats};
pub use character::Character;
pub use stops::{Emblem, Opponent, Stop, opponents, stops};
