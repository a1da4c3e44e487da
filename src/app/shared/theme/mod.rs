//! The design tokens that the themes share, and their colours for Bevy.

pub mod tokens;

use bevy::color::{Color, LinearRgba};
use bevy_egui::egui::Color32;

/// Converts a palette colour for Bevy and the shaders.
pub fn linear(colour: Color32) -> LinearRgba {
    Color::srgb_u8(colour.r(), colour.g(), colour.b()).into()
}
