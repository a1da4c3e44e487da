//! Grids of buttons for choosing a preset.

use bevy_egui::egui::Ui;

use super::button::{Button, button};
use super::rows::{choice_grid, column_width};
use super::{picture::Picture, style::text_scale};
use crate::rules::Preset;
use crate::view::{names, preset_example::preset_example};

/// The longest name needs this much at the smallest font size.
const MIN_WIDTH_FOR_THREE_BUTTONS: f32 = 310.0;
const MIN_WIDTH_FOR_THREE_CARDS: f32 = 440.0;
/// How much of the window's height the pictures in one column take together.
const PICTURES_SHARE: f32 = 0.48;
/// A picture's greatest height, as a share of its card's width.
const MAX_PICTURE_SHARE: f32 = 0.86;

/// Returns the one that was clicked.
pub fn preset_buttons(ui: &mut Ui, chosen: Preset) -> Option<Preset> {
    let is_narrow = ui.available_width() < MIN_WIDTH_FOR_THREE_BUTTONS * text_scale(ui);
    preset_grid(ui, if is_narrow { 2 } else { 3 }, chosen, |button, _| button)
}

/// Like [`preset_buttons`], with a picture and a line on what is special about each game.
pub fn preset_cards(ui: &mut Ui, chosen: Preset) -> Option<Preset> {
    let is_narrow = ui.available_width() < MIN_WIDTH_FOR_THREE_CARDS * text_scale(ui).sqrt();
    let columns = if is_narrow { 2 } else { 3 };
    let rows = Preset::ALL.len().div_ceil(columns);
    let height = (PICTURES_SHARE * ui.content_rect().height() / rows as f32)
        .min(MAX_PICTURE_SHARE * column_width(ui, columns));
    preset_grid(ui, columns, chosen, |button, preset| {
        let (position, hops) = preset_example(preset);
        let picture = Picture::FirstTurn(position.into(), hops);
        button.detail(names::preset_trait(preset)).fixed_picture_above(picture, height)
    })
}

fn preset_grid(
    ui: &mut Ui,
    columns: usize,
    chosen: Preset,
    decorate: impl Fn(Button, Preset) -> Button,
) -> Option<Preset> {
    let option = |&preset: &Preset| {
        (decorate(button(names::preset(preset)).selected(preset == chosen), preset), preset)
    };
    choice_grid(ui, columns, &Vec::from_iter(Preset::ALL.iter().map(option)))
}
