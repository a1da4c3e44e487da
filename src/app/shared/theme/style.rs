//! All that makes one theme unlike another.

use super::palette::Palette;
use crate::view::Msg;

pub struct ThemeStyle {
    pub name: Msg,
    /// Its shaders call themselves `alquerque::MODULE` and `alquerque::MODULE_pieces`.
    pub shader_module: &'static str,
    /// The first has `paint` and `silhouette`, for the ground and the board. The second has `carve`.
    pub shaders: [&'static str; 2],
    pub ornament: Ornament,
    /// With their sizes. One in three is of the first kind.
    pub sparks: [(SparkShape, f32); 2],
    /// What lights up in the frame at the end of a game, and its radius.
    pub frame_spark: (SparkShape, f32),
    /// Of the little board in Settings, as a share of its height.
    pub swatch_rounding: f32,
    pub palette: Palette,
}

/// The ornament of cards and dialogs.
#[derive(Clone, Copy)]
pub enum Ornament {
    Star,
    Wave,
    Dot,
}

#[derive(Clone, Copy)]
pub enum SparkShape {
    Star,
    Glint,
    Bubble,
    Drop,
}
