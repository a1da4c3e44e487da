//! Look, motion and sound. The dialog keeps clear of the board, which shows each change at once.

use bevy_egui::egui::{Align2, TextStyle, Ui};

use super::body::scrolling;
use crate::{
    app::{
        input::SHORTCUTS,
        shared::Action,
        ui::{
            view::View,
            widgets::{Icon, button, caption, choice, label, palette, row, say},
        },
    },
    store::{Motion, Settings, Speed, Theme},
    view::Msg,
};

pub fn show(ui: &mut Ui, view: &View) -> Option<Action> {
    let mut settings = view.settings().clone();
    scrolling(ui, 0.0, |ui| {
        let themes = [
            (Theme::Andalus, Msg::Andalus),
            (Theme::Comoros, Msg::Comoros),
            (Theme::Plain, Msg::Plain),
        ];
        choice(ui, Msg::Theme, &mut settings.theme, &themes);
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
    });
    (settings != *view.settings()).then(|| settings.into())
}

fn sound(ui: &mut Ui, settings: &mut Settings) {
    caption(ui, Msg::Sound);
    row(ui, &[0.0, 1.0, 0.0, 1.3], |ui, cell| match cell {
        0 if button(Msg::Quieter)
            .only_icon(Icon::Minus)
            .enabled(settings.volume > 1)
            .clicked(ui) =>
        {
            (settings.volume, settings.muted) = (settings.volume - 1, false);
        }
        1 => {
            let percent = 10 * settings.volume.min(10);
            let text =
                say(ui, &if settings.muted { Msg::SoundOff } else { Msg::Percent { percent } });
            let font = TextStyle::Button.resolve(ui.style());
            ui.painter().text(
                ui.max_rect().center(),
                Align2::CENTER_CENTER,
                text,
                font,
                palette(ui.ctx()).text,
            );
        }
        2 if button(Msg::Louder)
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
