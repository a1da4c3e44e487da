//! Look, language, motion and sound. The dialog keeps clear of the board, which shows each change at once.

use bevy_egui::egui::{Align2, Ui};

use super::body::scrolling;
use crate::{
    app::{
        input::SHORTCUTS,
        shared::{Action, Dialog, Errand, layout::Form, theme::decor_of},
        ui::{
            view::View,
            widgets::{
                Icon, Picture, Prose, button, buttons, caption, choice, grid, label, note, offer,
                palette, row, text_scale,
            },
        },
    },
    store::{Coaching, Motion, Settings, Speed, Theme},
    text::Language,
    view::Msg,
};

pub fn show(ui: &mut Ui, view: &View) -> Option<Action> {
    let mut settings = view.settings().clone();
    let swatch = if ui.ctx().content_rect().height() > 700.0 { 58.0 } else { 38.0 };
    let asked = scrolling(ui, 0.0, |ui| {
        let swatches = Theme::ALL.map(|it| {
            let name = decor_of(it).name.clone();
            (button(name).under(Picture::Swatch(it), swatch).selected(it == settings.theme), it)
        });
        settings.theme = buttons(ui, swatches).unwrap_or(settings.theme);
        let is_language_chosen = language(ui, view, &mut settings);
        sound(ui, &mut settings);
        let speeds =
            [(Speed::Slow, Msg::Slow), (Speed::Normal, Msg::Normal), (Speed::Fast, Msg::Fast)];
        choice(ui, Msg::Speed, &mut settings.speed, &speeds);
        let motions = [
            (Motion::AsSystem, Msg::AutoMotion),
            (Motion::Full, Msg::FullMotion),
            (Motion::Reduced, Msg::ReducedMotion),
        ];
        choice(ui, Msg::Motion, &mut settings.motion, &motions);
        let sizes = [100, 120, 140].map(|percent| (percent, Msg::Percent { percent }));
        choice(ui, Msg::TextSize, &mut settings.text_percent, &sizes);
        let coaching = [
            (Coaching::Never, Msg::Never),
            (Coaching::FirstStop, Msg::CoachAtFirstStop),
            (Coaching::Always, Msg::Always),
        ];
        choice(ui, Msg::Coach, &mut settings.coach, &coaching);
        note(ui, Msg::CoachDetail);
        let remarks = [(true, Msg::RemarksOn), (false, Msg::RemarksOff)];
        choice(ui, Msg::Remarks, &mut settings.remarks, &remarks);
        // An upright phone has no keys to explain.
        let keys = button(Msg::Keyboard).flat().does(Dialog::Keys);
        let opened = (view.layout.form != Form::Tall).then(|| offer(ui, [keys])).flatten();
        opened.or(is_language_chosen.then(|| Errand::FetchAgain.into()))
    });
    (settings != *view.settings())
        .then(|| settings.into())
        .into_iter()
        .chain(asked)
        .reduce(Action::and)
}

/// The one that is marked is the one on show, which a page may have to wait for. Returns whether
/// one was clicked.
fn language(ui: &mut Ui, view: &View, settings: &mut Settings) -> bool {
    caption(ui, Msg::Language);
    let options = Vec::from_iter(Language::all().iter().map(|it| {
        let name = button(Msg::verbatim(&it.name)).unseen(Msg::Language);
        (name.selected(it == view.vocabulary.language()), it.tag)
    }));
    let columns = if ui.available_width() / text_scale(ui.ctx()) < 300.0 { 2 } else { 4 };
    let chosen = grid(ui, columns, &options);
    if view.vocabulary.locale.is_waiting() {
        note(ui, Msg::Downloading);
    }
    settings.language = chosen.map(String::from).or(settings.language.take());
    chosen.is_some()
}

fn sound(ui: &mut Ui, settings: &mut Settings) {
    caption(ui, Msg::Sound);
    let percent = 10 * settings.volume.min(10);
    let volume = if settings.muted { Msg::SoundOff } else { Msg::Percent { percent } };
    row(ui, &[0.0, 1.0, 0.0, 1.3], |ui, cell| match cell {
        0 if button(Msg::Quieter)
            .unseen(volume.clone())
            .only_icon(Icon::Minus)
            .enabled(settings.volume > 1)
            .clicked(ui) =>
        {
            (settings.volume, settings.muted) = (settings.volume - 1, false);
        }
        1 => {
            let prose = Prose::default().line(volume.clone(), 16.0, palette(ui.ctx()).text);
            prose.show(ui, ui.max_rect(), Align2::CENTER_CENTER);
        }
        2 if button(Msg::Louder)
            .unseen(volume.clone())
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

pub fn keys(ui: &mut Ui) -> Option<Action> {
    let palette = palette(ui.ctx());
    scrolling(ui, 0.0, |ui| {
        for (keys, effect) in SHORTCUTS {
            row(ui, &[1.0, 2.4], |ui, cell| match cell {
                0 => label(ui, keys, palette.accent),
                _ => label(ui, effect, palette.text),
            });
        }
    });
    None
}
