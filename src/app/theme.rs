//! The colours of menus, marks and particles. The board and the pieces get theirs in the shaders.

use bevy::color::{Color, LinearRgba};
use bevy_egui::egui::Color32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub ground: Color32,
    pub panel: Color32,
    /// Buttons, and cards within a panel.
    pub raised: Color32,
    pub border: Color32,
    pub text: Color32,
    pub soft_text: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub alert: Color32,
    pub white_piece: Color32,
    pub black_piece: Color32,
    pub coordinates: Color32,
    pub tray: Color32,
    /// Marks on the board: what can be done, what went wrong, what was last played.
    pub choice: Color32,
    pub danger: Color32,
    pub path: Color32,
    pub mark_outline: Color32,
    pub sparks: [Color32; 3],
}

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const ANDALUS: Palette = Palette {
    ground: hex(0x11191b),
    panel: hex(0x1a2629),
    raised: hex(0x27383b),
    border: hex(0x3e5457),
    text: hex(0xf3ead6),
    soft_text: hex(0xb4bcb0),
    accent: hex(0xe2b962),
    on_accent: hex(0x21170a),
    alert: hex(0xffa58c),
    white_piece: hex(0xf0e4c8),
    black_piece: hex(0x171315),
    coordinates: hex(0xecd9a8),
    tray: hex(0x42301f),
    choice: hex(0x7ff0dc),
    danger: hex(0xff7a5c),
    path: hex(0xfff1c4),
    mark_outline: hex(0x1c1008),
    sparks: [hex(0xffd66e), hex(0xfff6d8), hex(0x7ff0dc)],
};

/// A palette colour as Bevy and the shaders want it.
pub fn linear(colour: Color32) -> LinearRgba {
    Color::srgb_u8(colour.r(), colour.g(), colour.b()).into()
}
