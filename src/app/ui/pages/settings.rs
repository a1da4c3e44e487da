//! The settings. The page keeps clear of the board, which shows each change at once.

use super::parts::{
    body::{in_grid, scrolling},
    frame::PageFrame,
};
use crate::app::audio::speaker::can_vibrate;
use crate::app::shared::{CollectionTab, RetryDownloads, layout::LayoutShape};
use crate::app::ui::{game_buttons::choosing_table, prelude::*};
use crate::progress::Prize;
use crate::storage::{AnimationSpeed, Coaching, MotionPreference, Settings};
use crate::text::Language;
use crate::theme::Theme;

const TALL_WINDOW: f32 = 700.0;
const LARGE_SWATCH: f32 = 58.0;
const SMALL_SWATCH: f32 = 38.0;
const FOUR_COLUMNS_FROM: f32 = 300.0;
/// Quieter, the volume, Louder and Mute.
const SOUND_ROW_WEIGHTS: [f32; 4] = [0.0, 1.0, 0.0, 1.3];
/// Quieter, the volume and Louder.
const MUSIC_ROW_WEIGHTS: [f32; 3] = [0.0, 1.0, 0.0];

pub fn show(ui: &Ui, state: &UiState) {
    PageFrame::new(Msg::Settings, page_width::XS)
        .undimmed()
        .beside_board()
        .show(ui, state, |ui| contents(ui, state));
}

fn contents(ui: &mut Ui, state: &UiState) {
    let mut settings = state.settings.clone();
    scrolling(ui, 0.0, |ui| {
        tables(ui, state);
        language(ui, state, &mut settings);
        sound(ui, &mut settings);
        music(ui, &mut settings);
        if can_vibrate() {
            let options = [(true, Msg::VibrationOn), (false, Msg::VibrationOff)];
            radio_row(ui, Msg::Vibration, &mut settings.vibration, &options);
        }
        let speeds = [
            (AnimationSpeed::Slow, Msg::Slow),
            (AnimationSpeed::Normal, Msg::Normal),
            (AnimationSpeed::Fast, Msg::Fast),
        ];
        radio_row(ui, Msg::Speed, &mut settings.speed, &speeds);
        let motions = [
            (MotionPreference::AsSystem, Msg::AutoMotion),
            (MotionPreference::Full, Msg::FullMotion),
            (MotionPreference::Reduced, Msg::ReducedMotion),
        ];
        radio_row(ui, Msg::Motion, &mut settings.motion, &motions);
        let sizes = [100, 120, 140].map(|percent| (percent, Msg::Percent { percent }));
        radio_row(ui, Msg::TextSize, &mut settings.text_percent, &sizes);
        let coaching = [
            (Coaching::Never, Msg::Never),
            (Coaching::FirstStop, Msg::CoachAtFirstStop),
            (Coaching::Always, Msg::Always),
        ];
        radio_row(ui, Msg::Coach, &mut settings.coach, &coaching);
        note(ui, Msg::CoachDetail);
        show_hide_row(ui, Msg::Remarks, &mut settings.remarks);
        // An upright phone has no keyboard.
        if state.layout.shape != LayoutShape::Tall {
            button_row(ui, [button(Msg::Keyboard).flat().opens(Page::Keys)]);
        }
    });
    if settings != *state.settings {
        ui.write_message(ChangeSettings(settings));
    }
}

/// The tables that the player has, and the way to the rest.
fn tables(ui: &mut Ui, state: &UiState) {
    let height = if ui.content_rect().height() > TALL_WINDOW { LARGE_SWATCH } else { SMALL_SWATCH };
    let stars = &state.achievements().stars;
    let owned = Theme::all().iter().filter(|&theme| Prize::Table(theme).is_owned(stars));
    let swatches = owned.map(|theme| {
        let tile = button(Prize::Table(theme).name())
            .picture_above(Picture::Swatch(theme), height)
            .selected(theme == state.chosen_table().theme);
        choosing_table(state, tile, theme)
    });
    in_grid(ui, 3, swatches);
    let collection = button(Msg::Collection).icon(Icon::Crown);
    button_row(ui, [collection.opens(Page::Collection(CollectionTab::Tables))]);
}

/// The marked language is the one in use, which in a browser lags the setting until its download
/// finishes.
fn language(ui: &mut Ui, state: &UiState, settings: &mut Settings) {
    section_label(ui, Msg::Language);
    let options = Vec::from_iter(Language::all().iter().map(|it| {
        let name = button(Msg::verbatim(&it.name)).spoken_detail(Msg::Language);
        (name.selected(it == state.localization.language()), it.tag)
    }));
    let columns = if ui.available_width() / text_scale(ui) < FOUR_COLUMNS_FROM { 2 } else { 4 };
    if let Some(tag) = choice_grid(ui, columns, &options) {
        settings.language = Some(tag.into());
        ui.write_message(RetryDownloads);
    }
    if state.localization.locale.is_loading() {
        note(ui, Msg::Downloading);
    }
}

fn sound(ui: &mut Ui, settings: &mut Settings) {
    section_label(ui, Msg::Sound);
    let percent = 10 * settings.volume.min(10);
    let volume = if settings.muted { Msg::SoundOff } else { Msg::Percent { percent } };
    let step = |label, icon| icon_button(label, icon).spoken_detail(volume.clone());
    row(ui, &SOUND_ROW_WEIGHTS, |ui, cell| match cell {
        0 if step(Msg::Quieter, Icon::Minus).enabled(settings.volume > 1).clicked(ui) => {
            (settings.volume, settings.muted) = (settings.volume - 1, false);
        }
        1 => value_label(ui, volume.clone()),
        2 if step(Msg::Louder, Icon::Plus).enabled(settings.volume < 10).clicked(ui) => {
            (settings.volume, settings.muted) = (settings.volume + 1, false);
        }
        3 if button(Msg::Mute).selected(settings.muted).clicked(ui) => {
            settings.muted = !settings.muted
        }
        _ => {}
    });
}

fn music(ui: &mut Ui, settings: &mut Settings) {
    section_label(ui, Msg::Music);
    let level = settings.music_volume.min(10);
    let volume = if level == 0 { Msg::MusicOff } else { Msg::Percent { percent: 10 * level } };
    let step = |label, icon| icon_button(label, icon).spoken_detail(volume.clone());
    row(ui, &MUSIC_ROW_WEIGHTS, |ui, cell| match cell {
        0 if step(Msg::QuieterMusic, Icon::Minus).enabled(level > 0).clicked(ui) => {
            settings.music_volume = level - 1;
        }
        1 => value_label(ui, volume.clone()),
        2 if step(Msg::LouderMusic, Icon::Plus).enabled(level < 10).clicked(ui) => {
            settings.music_volume = level + 1;
        }
        _ => {}
    });
}
