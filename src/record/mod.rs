//! Games written down.

mod game_text;
pub mod import;
pub mod link;
pub mod pdn;

pub use game_text::{GameText, GameTextError};
