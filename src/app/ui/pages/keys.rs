//! The keyboard shortcuts.

use super::parts::{body::scrolling, frame::PageFrame};
use crate::app::input::SHORTCUTS;
use crate::app::ui::prelude::*;

const COLUMN_WEIGHTS: [f32; 2] = [1.0, 2.4];

pub fn show(ui: &Ui, state: &UiState) {
    PageFrame::new(Msg::Keyboard, page_width::XL).show(ui, state, contents);
}

fn contents(ui: &mut Ui) {
    let palette = palette(ui);
    scrolling(ui, 0.0, |ui| {
        for (keys, effect) in SHORTCUTS {
            row(ui, &COLUMN_WEIGHTS, |ui, cell| match cell {
                0 => label(ui, keys, palette.accent),
                _ => label(ui, effect, palette.text),
            });
        }
    });
}
