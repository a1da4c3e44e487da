//! All that makes one theme unlike another.

use super::palette::Palette;
use crate::view::Msg;

pub struct Decor {
    pub name: Msg,
    /// Its shaders call themselves `alquerque::MODULE` and `alquerque::MODULE_pieces`.
    pub module: &'static str,
    /// The first has `paint` and `silhouette`, for the ground and the board. The second has `carve`.
    pub shaders: [&'static str; 2],
    pub motif: Motif,
    /// With their sizes. One in three is of the first kind.
    pub sparks: [(Spark, f32); 2],
    /// What lights up in the frame at the end of a game, and its radius.
    pub frame_spark: (Spark, f32),
    /// Of the little board in Settings, as a share of its height.
    pub swatch_rounding: f32,
    pub palette: Palette,
}

/// The ornament of cards and dialogs.
#[derive(Clone, Copy)]
pub enum Motif {
    Star,
    Wave,
    Dot,
}

#[derive(Clone, Copy)]
pub enum Spark {
    Star,
    Glint,
    Bubble,
    Drop,
}
