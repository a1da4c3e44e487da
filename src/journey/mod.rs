//! The journey's stops, opponents and challenges. `progress` tracks the player's stars.

mod challenge;
mod character;
mod stops;

pub use challenge::{Challenge, PlayerStats};
pub use character::Character;
pub use stops::{Opponent, Stop, opponents, stops};
