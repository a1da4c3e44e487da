//! The replay of a stored game.

use bevy_egui::egui::{Align2, Rect, Ui};

use crate::{
    app::{
        shared::theme::tokens::font_size,
        ui::{
            game_buttons,
            view::View,
            widgets::{ActionButton, FittedText, Icon, button, palette},
        },
    },
    game::{
        PlayCommand,
        activity::{Replay, ReplayIntent},
    },
    view::{Msg, names},
};

const TITLE_FONT_SIZE: f32 = 20.0;

pub fn show(ui: &mut Ui, view: &View, replay: &Replay, area: Rect) {
    let palette = palette(ui.ctx());
    let words = view.table().narration();
    (FittedText::default().heading(names::pairing(replay.seats()), TITLE_FONT_SIZE, palette.text))
        .lines(words.prompt.or(words.last_turn), font_size::PARAGRAPH, palette.text)
        .lines(words.notes, font_size::BODY, palette.accent)
        .show(ui, area, Align2::CENTER_CENTER);
}

pub fn buttons(view: &View, replay: &Replay) -> Vec<ActionButton> {
    let (label, icon, intent) = match (replay.is_running(), view.activity().is_browsing()) {
        (true, _) => (Msg::Pause, Icon::Pause, ReplayIntent::Stop),
        (false, true) => (Msg::Resume, Icon::Play, ReplayIntent::Run),
        (false, false) => (Msg::Replay, Icon::Play, ReplayIntent::Run),
    };
    let run = button(label).icon(icon).primary().on_click(PlayCommand::Replay(intent));
    vec![run, game_buttons::review(view)]
}
