//! The colours of menus, marks and particles. The board and the pieces get theirs in the shaders.

use std::ops::RangeInclusive;

use bevy::color::{Color, LinearRgba, Luminance};
use bevy_egui::egui::Color32;

/// WCAG adds this to each luminance before taking a contrast ratio.
const WCAG_OFFSET: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    /// A typical colour of the ground, which the shaders paint.
    pub ground: Color32,
    pub on_ground: TextColours,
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
    /// The coordinates on the board's frame.
    pub coordinates: Color32,
    /// The coordinates between the board's lines.
    pub inner_coordinates: Color32,
    pub tray: Color32,
    /// The board in a diagram.
    pub field: Color32,
    pub lines: Color32,
    /// Marks the pieces and points that the player can choose.
    pub choice: Color32,
    /// Marks the points that the selected piece can move to.
    pub target: Color32,
    pub danger: Color32,
    pub path: Color32,
    pub cursor: Color32,
    pub mark_outline: Color32,
    pub sparks: [Color32; 3],
    /// Gusts and ripples.
    pub ripple: Color32,
    /// The light that runs round the board's frame at the end of a game.
    pub frame_light: Color32,
}

/// The colours of text on one kind of background: the ground or a card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextColours {
    pub text: Color32,
    pub soft: Color32,
    pub accent: Color32,
    pub alert: Color32,
}

pub(super) const fn text_colours([text, soft, accent, alert]: [u32; 4]) -> TextColours {
    TextColours { text: hex(text), soft: hex(soft), accent: hex(accent), alert: hex(alert) }
}

pub const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

impl Palette {
    pub fn on_card(&self) -> TextColours {
        TextColours {
            text: self.text,
            soft: self.soft_text,
            accent: self.accent,
            alert: self.alert,
        }
    }

    /// The ground luminances on which every `on_ground` colour is legible. The shader clamps to
    /// them.
    pub fn legible_luminance(&self) -> RangeInclusive<f32> {
        // WCAG asks for 4.5. The rest allows for rounding to eight bits.
        const CONTRAST: f32 = 4.6;
        let TextColours { text, soft, accent, alert } = self.on_ground;
        let colours =
            [text, soft, accent, alert].map(|colour| linear(colour).luminance() + WCAG_OFFSET);
        if colours[0] > linear(self.ground).luminance() + WCAG_OFFSET {
            0.0..=colours.into_iter().fold(f32::MAX, f32::min) / CONTRAST - WCAG_OFFSET
        } else {
            colours.into_iter().fold(0.0, f32::max) * CONTRAST - WCAG_OFFSET..=1.0
        }
    }

    pub fn card_border(&self) -> Color32 {
        self.panel.lerp_to_gamma(self.accent, 0.45)
    }

    /// The background of lists and text fields.
    pub fn sunken(&self) -> Color32 {
        self.panel.lerp_to_gamma(self.raised, 0.35)
    }

    /// The background of a selected option.
    pub fn selected(&self) -> Color32 {
        self.raised.lerp_to_gamma(self.accent, 0.16)
    }
}

/// Converts a palette colour for Bevy and the shaders.
pub fn linear(colour: Color32) -> LinearRgba {
    Color::srgb_u8(colour.r(), colour.g(), colour.b()).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{app::shared::theme::palette_of, storage::Theme};

    fn contrast(a: Color32, b: Color32) -> f32 {
        let [a, b] = [a, b].map(|colour| linear(colour).luminance() + WCAG_OFFSET);
        (a / b).max(b / a)
    }

    #[test]
    fn every_ink_can_be_read_on_the_darkest_and_the_lightest_ground() {
        for palette in Theme::ALL.map(palette_of) {
            let (range, colours) = (palette.legible_luminance(), palette.on_ground);
            assert!(range.contains(&linear(palette.ground).luminance()), "{range:?}");
            for luminance in [*range.start(), *range.end()] {
                let grey = bevy_egui::egui::Rgba::from_gray(luminance).into();
                for colour in [colours.text, colours.soft, colours.accent, colours.alert] {
                    assert!(contrast(colour, grey) >= 4.5, "{colour:?} on {grey:?}");
                }
            }
        }
    }

    #[test]
    fn text_and_marks_meet_wcag_aa() {
        for palette in Theme::ALL.map(palette_of) {
            for colour in [palette.text, palette.soft_text, palette.accent, palette.alert] {
                assert!(
                    contrast(colour, palette.panel).min(contrast(colour, palette.raised)) >= 4.5,
                    "{colour:?}"
                );
            }
            let TextColours { text, soft, accent, alert } = palette.on_ground;
            for colour in [text, soft, accent, alert] {
                assert!(contrast(colour, palette.ground) >= 4.5, "{colour:?}");
            }
            assert!(contrast(palette.text, palette.selected()) >= 4.5);
            assert!(contrast(palette.inner_coordinates, palette.field) >= 4.5);
            assert!(contrast(palette.on_accent, palette.accent) >= 4.5);
            for mark in [palette.choice, palette.danger, palette.path, palette.cursor] {
                assert!(contrast(mark, palette.mark_outline) >= 3.0, "{mark:?}");
            }
        }
    }
}
