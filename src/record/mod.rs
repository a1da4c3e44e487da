//! Games written down.

mod game_text;

pub use game_text::{GameText, GameTextError};
