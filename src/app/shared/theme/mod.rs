//! The themes, a file each.

mod andalus;
mod comoros;
mod decor;
mod palette;
mod plain;

pub use self::{
    decor::{Decor, Motif, Spark},
    palette::{Inks, Palette, hex, linear},
};
use crate::store::Theme;

pub fn decor_of(theme: Theme) -> &'static Decor {
    match theme {
        Theme::Andalus => &andalus::DECOR,
        Theme::Comoros => &comoros::DECOR,
        Theme::Plain => &plain::DECOR,
    }
}

pub fn palette_of(theme: Theme) -> &'static Palette {
    &decor_of(theme).palette
}
