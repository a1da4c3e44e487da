//! The journey's stops, opponents and challenges. `progress` tracks the player's stars.

mod challenge;
mod character;
mod legacy_terms;
mod stops;

pub use challenge::PlayerStats;
pub use character::Character;
pub use stops::{Opponent, Stop, opponents, star_terms, stops};
