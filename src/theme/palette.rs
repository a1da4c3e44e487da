//! The colours of menus, marks and particles. The board and the pieces get theirs in the shaders.

use std::ops::RangeInclusive;

use ecolor::{Color32, Rgba};
use serde::{Deserialize, Deserializer, de::Error};

/// WCAG adds this to each luminance before taking a contrast ratio.
pub(super) const WCAG_OFFSET: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    /// A typical colour of the ground, which the shaders paint.
    #[serde(deserialize_with = "hex_colour")]
    pub ground: Color32,
    pub on_ground: TextColours,
    #[serde(deserialize_with = "hex_colour")]
    pub panel: Color32,
    /// Buttons, and cards within a panel.
    #[serde(deserialize_with = "hex_colour")]
    pub raised: Color32,
    #[serde(deserialize_with = "hex_colour")]
    pub border: Color32,
    #[serde(deserialize_with = "hex_colour")]
    pub text: Color32,
    #[serde(deserialize_with = "hex_colour")]
    pub soft_text: Color32,
    #[serde(deserialize_with = "hex_colour")]
    pub accent: Color32,
    #[serde(deserialize_with = "hex_colour")]
    pub on_accent: Color32,
    #[serde(deserialize_with = "hex_colour")]
    pub alert: Color32,
    #[serde(deserialize_with = "hex_colour")]
    pub white_piece: Color32,
    #[serde(deserialize_with = "hex_colour")]
    pub black_piece: Color32,
    /// The coordinates on the board's frame.
    #[serde(deserialize_with = "hex_colour")]
    pub coordinates: Color32,
    /// The coordinates between the board's lines.
    #[serde(deserialize_with = "hex_colour")]
    pub inner_coordinates: Color32,
    #[serde(deserialize_with = "hex_colour")]
    pub tray: Color32,
    /// The board in a diagram.
    #[serde(deserialize_with = "hex_colour")]
    pub field: Color32,
    #[serde(deserialize_with = "hex_colour")]
    pub lines: Color32,
    /// Marks the pieces and points that the player can choose.
    #[serde(deserialize_with = "hex_colour")]
    pub choice: Color32,
    /// Marks the points that the selected piece can move to.
    #[serde(deserialize_with = "hex_colour")]
    pub target: Color32,
    #[serde(deserialize_with = "hex_colour")]
    pub danger: Color32,
    #[serde(deserialize_with = "hex_colour")]
    pub path: Color32,
    #[serde(deserialize_with = "hex_colour")]
    pub cursor: Color32,
    #[serde(deserialize_with = "hex_colour")]
    pub mark_outline: Color32,
    #[serde(deserialize_with = "hex_colours")]
    pub sparks: [Color32; 3],
    /// Gusts and ripples.
    #[serde(deserialize_with = "hex_colour")]
    pub ripple: Color32,
    /// The light that runs round the board's frame at the end of a game.
    #[serde(deserialize_with = "hex_colour")]
    pub frame_light: Color32,
}

/// The colours of text on one kind of background: the ground or a card.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TextColours {
    #[serde(deserialize_with = "hex_colour")]
    pub text: Color32,
    #[serde(deserialize_with = "hex_colour")]
    pub soft: Color32,
    #[serde(deserialize_with = "hex_colour")]
    pub accent: Color32,
    #[serde(deserialize_with = "hex_colour")]
    pub alert: Color32,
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
        let colours = [text, soft, accent, alert].map(|colour| luminance(colour) + WCAG_OFFSET);
        if colours[0] > luminance(self.ground) + WCAG_OFFSET {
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

fn luminance(colour: Color32) -> f32 {
    let linear = Rgba::from(colour);
    0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b()
}

/// Reads a colour that is written `"#rrggbb"`.
fn hex_colour<'de, D: Deserializer<'de>>(input: D) -> Result<Color32, D::Error> {
    parse_hex(&String::deserialize(input)?)
}

pub(super) fn hex_colours<'de, D: Deserializer<'de>, const N: usize>(
    input: D,
) -> Result<[Color32; N], D::Error> {
    let texts = Vec::<String>::deserialize(input)?;
    let colours = texts.iter().map(|text| parse_hex(text)).collect::<Result<Vec<_>, _>>()?;
    colours.try_into().map_err(|_| Error::custom(format!("expected {N} colours")))
}

fn parse_hex<E: Error>(text: &str) -> Result<Color32, E> {
    Color32::from_hex(text).map_err(|_| E::custom(format!("{text:?} is not a colour")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::theme::Theme;

    fn contrast(a: Color32, b: Color32) -> f32 {
        let [a, b] = [a, b].map(|colour| luminance(colour) + WCAG_OFFSET);
        (a / b).max(b / a)
    }

    #[test]
    fn every_ink_can_be_read_on_the_darkest_and_the_lightest_ground() {
        for Theme { palette, .. } in Theme::all() {
            let (range, colours) = (palette.legible_luminance(), palette.on_ground);
            assert!(range.contains(&luminance(palette.ground)), "{range:?}");
            for limit in [*range.start(), *range.end()] {
                let grey = Rgba::from_gray(limit).into();
                for colour in [colours.text, colours.soft, colours.accent, colours.alert] {
                    assert!(contrast(colour, grey) >= 4.5, "{colour:?} on {grey:?}");
                }
            }
        }
    }

    #[test]
    fn text_and_marks_meet_wcag_aa() {
        for Theme { palette, .. } in Theme::all() {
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
