//! Grids of buttons for choosing a preset.

use bevy_egui::egui::Ui;

use super::button::{Button, button};
use super::{picture::Picture, rows::choice_grid, style::text_scale};
use crate::{rules::Preset, view::names};

const TALL_WINDOW: f32 = 800.0;
const LARGE_DIAGRAM: f32 = 76.0;
const SMALL_DIAGRAM: f32 = 52.0;
/// The longest name needs this much at the smallest font size.
const MIN_WIDTH_FOR_THREE_COLUMNS: f32 = 310.0;

/// Returns the one that was clicked.
pub fn preset_buttons(ui: &mut Ui, chosen: Preset) -> Option<Preset> {
    preset_grid(ui, chosen, |button, _| button)
}

/// Like [`preset_buttons`], with a diagram on each button.
pub fn preset_cards(ui: &mut Ui, chosen: Preset) -> Option<Preset> {
    let height =
        if ui.content_rect().height() > TALL_WINDOW { LARGE_DIAGRAM } else { SMALL_DIAGRAM };
    preset_grid(ui, chosen, |button, preset| {
        button.picture_above(Picture::Rules(preset.rules()), height)
    })
}

fn preset_grid(
    ui: &mut Ui,
    chosen: Preset,
    decorate: impl Fn(Button, Preset) -> Button,
) -> Option<Preset> {
    let is_narrow = ui.available_width() < MIN_WIDTH_FOR_THREE_COLUMNS * text_scale(ui);
    let columns = if is_narrow { 2 } else { 3 };
    let option = |&preset: &Preset| {
        (decorate(button(names::preset(preset)).selected(preset == chosen), preset), preset)
    };
    choice_grid(ui, columns, &Vec::from_iter(Preset::ALL.iter().map(option)))
}
