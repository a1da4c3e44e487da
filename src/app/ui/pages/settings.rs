//! The settings. The page keeps clear of the board, which shows each change at once.

use bevy_egui::egui::{Align2, Ui};

use super::parts::{body::scrolling, frame::PageFrame};
use crate::{
    app::{
        shared::{
            Action, FileRequest, Page,
            layout::LayoutShape,
            theme::{
                style_of,
                tokens::{font_size, page_width},
            },
        },
        ui::{
            view::View,
            widgets::{
                FittedText, Icon, Picture, action_row, button, button_grid, button_row, caption,
                note, palette, radio_row, row, text_scale,
            },
        },
    },
    storage::{AnimationSpeed, Coaching, MotionPreference, Settings, Theme},
    text::Language,
    view::Msg,
};

const TALL_WINDOW: f32 = 700.0;
const LARGE_SWATCH: f32 = 58.0;
const SMALL_SWATCH: f32 = 38.0;
const FOUR_COLUMNS_FROM: f32 = 300.0;
/// Quieter, the volume, Louder and Mute.
const SOUND_ROW_WEIGHTS: [f32; 4] = [0.0, 1.0, 0.0, 1.3];

pub fn show(ui: &Ui, view: &View) -> Option<Action> {
    PageFrame::new(Msg::Settings, page_width::XS)
        .undimmed()
        .beside_board()
        .show(ui, view, |ui| contents(ui, view))
}

fn contents(ui: &mut Ui, view: &View) -> Option<Action> {
    let mut settings = view.settings().clone();
    let swatch =
        if ui.ctx().content_rect().height() > TALL_WINDOW { LARGE_SWATCH } else { SMALL_SWATCH };
    let asked = scrolling(ui, 0.0, |ui| {
        let swatches = Theme::ALL.map(|it| {
            let name = style_of(it).name.clone();
            (
                button(name)
                    .picture_above(Picture::Swatch(it), swatch)
                    .selected(it == settings.theme),
                it,
            )
        });
        settings.theme = button_row(ui, swatches).unwrap_or(settings.theme);
        let is_language_chosen = language(ui, view, &mut settings);
        sound(ui, &mut settings);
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
        let remarks = [(true, Msg::RemarksOn), (false, Msg::RemarksOff)];
        radio_row(ui, Msg::Remarks, &mut settings.remarks, &remarks);
        // An upright phone has no keyboard.
        let keys = button(Msg::Keyboard).flat().on_click(Page::Keys);
        let opened =
            (view.layout.shape != LayoutShape::Tall).then(|| action_row(ui, [keys])).flatten();
        opened.or(is_language_chosen.then(|| FileRequest::FetchAgain.into()))
    });
    (settings != *view.settings())
        .then(|| settings.into())
        .into_iter()
        .chain(asked)
        .reduce(Action::and)
}

/// Returns whether a language was clicked. The marked language is the one in use, which in a
/// browser lags the setting until its download finishes.
fn language(ui: &mut Ui, view: &View, settings: &mut Settings) -> bool {
    caption(ui, Msg::Language);
    let options = Vec::from_iter(Language::all().iter().map(|it| {
        let name = button(Msg::verbatim(&it.name)).spoken_detail(Msg::Language);
        (name.selected(it == view.localization.language()), it.tag)
    }));
    let columns =
        if ui.available_width() / text_scale(ui.ctx()) < FOUR_COLUMNS_FROM { 2 } else { 4 };
    let chosen = button_grid(ui, columns, &options);
    if view.localization.locale.is_loading() {
        note(ui, Msg::Downloading);
    }
    settings.language = chosen.map(String::from).or(settings.language.take());
    chosen.is_some()
}

fn sound(ui: &mut Ui, settings: &mut Settings) {
    caption(ui, Msg::Sound);
    let percent = 10 * settings.volume.min(10);
    let volume = if settings.muted { Msg::SoundOff } else { Msg::Percent { percent } };
    row(ui, &SOUND_ROW_WEIGHTS, |ui, cell| match cell {
        0 if button(Msg::Quieter)
            .spoken_detail(volume.clone())
            .only_icon(Icon::Minus)
            .enabled(settings.volume > 1)
            .clicked(ui) =>
        {
            (settings.volume, settings.muted) = (settings.volume - 1, false);
        }
        1 => {
            let text = FittedText::default().line(
                volume.clone(),
                font_size::LABEL,
                palette(ui.ctx()).text,
            );
            text.show(ui, ui.max_rect(), Align2::CENTER_CENTER);
        }
        2 if button(Msg::Louder)
            .spoken_detail(volume.clone())
            .only_icon(Icon::Plus)
            .enabled(settings.volume < 10)
            .clicked(ui) =>
        {
            (settings.volume, settings.muted) = (settings.volume + 1, false);
        }
        3 if button(Msg::Mute).selected(settings.muted).clicked(ui) => {
            settings.muted = !settings.muted
        }
        _ => {}
    });
}
