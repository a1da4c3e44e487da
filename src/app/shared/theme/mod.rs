//! The themes, one to a file, and the design tokens that they share.

mod andalus;
mod comoros;
mod palette;
mod plain;
mod style;
pub mod tokens;

pub use self::{
    palette::{Palette, TextColours, hex, linear},
    style::{Ornament, SparkShape, ThemeStyle},
};
use crate::storage::Theme;

pub fn style_of(theme: Theme) -> &'static ThemeStyle {
    match theme {
        Theme::Andalus => &andalus::STYLE,
        Theme::Comoros => &comoros::STYLE,
        Theme::Plain => &plain::STYLE,
    }
}

pub fn palette_of(theme: Theme) -> &'static Palette {
    &style_of(theme).palette
}
