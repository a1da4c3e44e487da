//! Choosing one of the games.

use bevy_egui::egui::Ui;

use super::{
    button::{Button, button},
    picture::Picture,
    rows::grid,
    style::text_scale,
};
use crate::{rules::Preset, view::names};

/// Returns the one that was clicked.
pub fn game_buttons(ui: &mut Ui, chosen: Preset) -> Option<Preset> {
    in_rows(ui, chosen, |button, _| button)
}

/// The same, each with a diagram.
pub fn game_cards(ui: &mut Ui, chosen: Preset) -> Option<Preset> {
    let height = if ui.ctx().content_rect().height() > 800.0 { 76.0 } else { 52.0 };
    in_rows(ui, chosen, |button, preset| button.under(Picture::Rules(preset.rules()), height))
}

fn in_rows(
    ui: &mut Ui,
    chosen: Preset,
    adorn: impl Fn(Button, Preset) -> Button,
) -> Option<Preset> {
    // The longest name needs this much at the smallest size of letters.
    let columns = if ui.available_width() < 310.0 * text_scale(ui.ctx()) { 2 } else { 3 };
    let option = |&preset: &Preset| {
        (adorn(button(names::preset(preset)).selected(preset == chosen), preset), preset)
    };
    grid(ui, columns, &Vec::from_iter(Preset::EVERY.iter().map(option)))
}
