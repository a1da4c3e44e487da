//! Games written down.

mod game_text;
pub mod link;

pub use game_text::{GameText, GameTextError};
