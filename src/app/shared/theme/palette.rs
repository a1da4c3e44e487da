//! The colours of menus, marks and particles. The board and the pieces get theirs in the shaders.

use std::ops::RangeInclusive;

use bevy::color::{Color, LinearRgba, Luminance};
use bevy_egui::egui::Color32;

/// What WCAG adds to a luminance before it takes a ratio.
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
    /// Those on the frame.
    pub coordinates: Color32,
    /// Those between the lines.
    pub on_field: Color32,
    pub tray: Color32,
    /// The board in a diagram.
    pub field: Color32,
    pub lines: Color32,
    /// Marks on the board: what can be done, what went wrong, what was last played.
    pub choice: Color32,
    /// Where the piece in hand can go.
    pub target: Color32,
    pub danger: Color32,
    pub path: Color32,
    pub cursor: Color32,
    pub mark_outline: Color32,
    pub sparks: [Color32; 3],
    /// Gusts and ripples.
    pub gust: Color32,
    /// What runs round the frame at the end of a game.
    pub frame_light: Color32,
}

/// For words that stand on the ground, with no card behind them.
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

    /// The luminances on which every ink of `on_ground` can be read. The shader keeps to them.
    pub fn legible_luminance(&self) -> RangeInclusive<f32> {
        // WCAG asks for 4.5. The rest allows for rounding to eight bits.
        const CONTRAST: f32 = 4.6;
        let TextColours { text, soft, accent, alert } = self.on_ground;
        let inks = [text, soft, accent, alert].map(|ink| linear(ink).luminance() + WCAG_OFFSET);
        if inks[0] > linear(self.ground).luminance() + WCAG_OFFSET {
            0.0..=inks.into_iter().fold(f32::MAX, f32::min) / CONTRAST - WCAG_OFFSET
        } else {
            inks.into_iter().fold(0.0, f32::max) * CONTRAST - WCAG_OFFSET..=1.0
        }
    }

    pub fn card_border(&self) -> Color32 {
        self.panel.lerp_to_gamma(self.accent, 0.45)
    }

    /// The floor of lists and text fields.
    pub fn sunken(&self) -> Color32 {
        self.panel.lerp_to_gamma(self.raised, 0.35)
    }

    /// The fill of an option that is chosen.
    pub fn selected(&self) -> Color32 {
        self.raised.lerp_to_gamma(self.accent, 0.16)
    }
}

/// A palette colour as Bevy and the shaders want it.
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
            let (range, inks) = (palette.legible_luminance(), palette.on_ground);
            assert!(range.contains(&linear(palette.ground).luminance()), "{range:?}");
            for luminance in [*range.start(), *range.end()] {
                let grey = bevy_egui::egui::Rgba::from_gray(luminance).into();
                for ink in [inks.text, inks.soft, inks.accent, inks.alert] {
                    assert!(contrast(ink, grey) >= 4.5, "{ink:?} on {grey:?}");
                }
            }
        }
    }

    #[test]
    fn text_and_marks_meet_wcag_aa() {
        for palette in Theme::ALL.map(palette_of) {
            for ink in [palette.text, palette.soft_text, palette.accent, palette.alert] {
                assert!(
                    contrast(ink, palette.panel).min(contrast(ink, palette.raised)) >= 4.5,
                    "{ink:?}"
                );
            }
            let TextColours { text, soft, accent, alert } = palette.on_ground;
            for ink in [text, soft, accent, alert] {
                assert!(contrast(ink, palette.ground) >= 4.5, "{ink:?}");
            }
            assert!(contrast(palette.text, palette.selected()) >= 4.5);
            assert!(contrast(palette.on_field, palette.field) >= 4.5);
            assert!(contrast(palette.on_accent, palette.accent) >= 4.5);
            for mark in [palette.choice, palette.danger, palette.path, palette.cursor] {
                assert!(contrast(mark, palette.mark_outline) >= 3.0, "{mark:?}");
            }
        }
    }
}
