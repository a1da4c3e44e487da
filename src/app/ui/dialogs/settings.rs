//! Look, motion and sound. The dialog keeps clear of the board, which shows each change at once.

use bevy_egui::egui::{Align2, TextStyle, Ui};

use super::{Next, scrolling};
use crate::{
    app::{
        keyboard::SHORTCUTS,
        ui::{
            Gui,
            icons::Icon,
            style::palette,
            widgets::{button, caption, choice, row},
        },
    },
    play::{Motion, Settings, Speed, Theme},
};

pub fn show(ui: &mut Ui, gui: &mut Gui) -> Next {
    let settings = &mut *gui.settings;
    scrolling(ui, 0.0, |ui| {
        choice(
            ui,
            "Theme",
            &mut settings.theme,
            &[(Theme::Andalus, "Andalus"), (Theme::Comoros, "Comoros"), (Theme::Plain, "Plain")],
        );
        sound(ui, settings);
        choice(
            ui,
            "Speed",
            &mut settings.speed,
            &[(Speed::Slow, "Slow"), (Speed::Normal, "Normal"), (Speed::Fast, "Fast")],
        );
        let motions =
            [(Motion::AsSystem, "Auto"), (Motion::Full, "Full"), (Motion::Reduced, "Reduced")];
        choice(ui, "Motion", &mut settings.motion, &motions);
        choice(
            ui,
            "Text size",
            &mut settings.text_percent,
            &[(100, "100%"), (120, "120%"), (140, "140%")],
        );
    });
    Next::Stay
}

fn sound(ui: &mut Ui, settings: &mut Settings) {
    caption(ui, "Sound");
    row(ui, &[0.0, 1.0, 0.0, 1.3], |ui, cell| match cell {
        0 if button("Quieter").only_icon(Icon::Minus).enabled(settings.volume > 1).clicked(ui) => {
            (settings.volume, settings.muted) = (settings.volume - 1, false);
        }
        1 => {
            let text = if settings.muted { "Off".into() } else { format!("{}0%", settings.volume) };
            let font = TextStyle::Button.resolve(ui.style());
            ui.painter().text(
                ui.max_rect().center(),
                Align2::CENTER_CENTER,
                text,
                font,
                palette(ui.ctx()).text,
            );
        }
        2 if button("Louder").only_icon(Icon::Plus).enabled(settings.volume < 10).clicked(ui) => {
            (settings.volume, settings.muted) = (settings.volume + 1, false);
        }
        3 if button("Mute").selected(settings.muted).clicked(ui) => {
            settings.muted = !settings.muted
        }
        _ => {}
    });
}

pub fn keys(ui: &mut Ui) -> Next {
    scrolling(ui, 0.0, |ui| {
        for &(keys, effect) in SHORTCUTS {
            row(ui, &[1.0, 2.4], |ui, cell| {
                ui.colored_label(
                    if cell == 0 { palette(ui.ctx()).accent } else { palette(ui.ctx()).text },
                    [keys, effect][cell],
                );
            });
        }
    });
    Next::Stay
}
