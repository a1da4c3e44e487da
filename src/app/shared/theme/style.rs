//! Everything that differs between themes.

use super::palette::Palette;
use crate::view::Msg;

pub struct ThemeStyle {
    pub name: Msg,
    /// The shaders' import paths are `alquerque::NAME` and `alquerque::NAME_pieces`.
    pub shader_module: &'static str,
    /// The first shader defines `scenery_colour` and `cut_out_distance`, for the ground and the
    /// board. The second defines `piece_colour`, for the pieces.
    pub shaders: [&'static str; 2],
    /// A name in `assets/sounds/materials.json`.
    pub sound_material: &'static str,
    /// A name in `assets/sounds/music.json`.
    pub music: &'static str,
    /// Without a frame, the board runs on into the ground.
    pub has_frame: bool,
    pub ornament: Ornament,
    /// The two particle shapes, with their sizes. One particle in three has the first shape.
    pub sparks: [(SparkShape, f32); 2],
    /// The particle that lights up in the board's frame at the end of a game, and its radius.
    pub frame_spark: (SparkShape, f32),
    /// The corner radius of the sample board in Settings, as a share of the swatch's height.
    pub swatch_rounding: f32,
    pub palette: Palette,
}

/// The ornament on cards and pages.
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
