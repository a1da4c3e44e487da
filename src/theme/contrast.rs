//! WCAG contrast ratios, with normal colour vision and with colour blindness.

use ecolor::{Color32, Rgba};
use serde::Deserialize;

use super::palette::{WCAG_OFFSET, hex_colours};

/// What WCAG asks of graphics.
pub const MIN_PIECE_CONTRAST: f32 = 3.0;

/// The luminance of linear red, green and blue: with normal vision, and then with protanopia,
/// deuteranopia and tritanopia, by the matrices of Machado, Oliveira and Fernandes (2009).
const LUMINANCE_WEIGHTS: [[f32; 3]; 4] = [
    [0.2126, 0.7152, 0.0722],
    [0.1140, 0.7827, 0.1034],
    [0.2776, 0.6671, 0.0554],
    [0.2112, 0.6993, 0.0895],
];

/// A theme's `contrast.json`, which a test measures on the screen; see docs/tables.md.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MeasuredColours {
    /// The darkest and the lightest part of the board.
    #[serde(deserialize_with = "hex_colours")]
    pub board: [Color32; 2],
    /// White's darkest piece, and Black's lightest.
    #[serde(deserialize_with = "hex_colours")]
    pub pieces: [Color32; 2],
    #[serde(deserialize_with = "hex_colours")]
    pub fine_pieces: [Color32; 2],
}

/// The lowest contrast ratio of two colours, with any kind of colour vision.
pub fn lowest_ratio(first: Color32, second: Color32) -> f32 {
    let ratio = |[red, green, blue]: [f32; 3]| {
        let [first, second] = [first, second]
            .map(Rgba::from)
            .map(|it| red * it.r() + green * it.g() + blue * it.b() + WCAG_OFFSET);
        (first / second).max(second / first)
    };
    LUMINANCE_WEIGHTS.map(ratio).into_iter().fold(f32::MAX, f32::min)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn red_on_black_is_dim_without_red_cones() {
        assert!((lowest_ratio(Color32::WHITE, Color32::BLACK) - 21.0).abs() < 0.01);
        // With normal vision it is 5.25.
        assert!((lowest_ratio(Color32::BLACK, Color32::RED) - 3.28).abs() < 0.01);
    }
}
