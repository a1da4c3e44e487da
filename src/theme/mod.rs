//! The tables that the game is played on, one for each folder of `assets/themes`.

mod catalog;
pub mod contrast;
mod palette;
mod pieces;

pub use catalog::{Debris, DebrisShape, Ornament, SparkShape, Theme};
pub use palette::{Palette, TextColours};
pub use pieces::PieceSet;
