//! A stored game, played through.

use bevy_egui::egui::Ui;

use super::heading::heading;
use crate::{
    app::ui::{
        game_buttons,
        view::View,
        widgets::{Choice, Icon, button, label, note, palette},
    },
    play::{
        Intent,
        activity::{Replay, ReplayIntent},
    },
    view::{Msg, names},
};

pub fn show(ui: &mut Ui, view: &View, replay: &Replay) {
    let (palette, words) = (palette(ui.ctx()), view.table().narration());
    heading(ui, view, &words.headline);
    note(ui, names::pairing(replay.seats()));
    if let Some(prompt) = words.prompt.or(words.last_turn) {
        label(ui, &prompt, palette.text);
    }
    for text in &words.notes {
        label(ui, text, palette.accent);
    }
}

pub fn choices(view: &View, replay: &Replay) -> Vec<Choice> {
    let (label, icon, intent) = match (replay.is_running(), view.activity().is_browsing()) {
        (true, _) => (Msg::Pause, Icon::Pause, ReplayIntent::Stop),
        (false, true) => (Msg::Resume, Icon::Play, ReplayIntent::Run),
        (false, false) => (Msg::Replay, Icon::Play, ReplayIntent::Run),
    };
    let run = button(label).icon(icon).primary().does(Intent::Replay(intent));
    if view.has_roomy_panel() {
        return vec![run, game_buttons::review()];
    }
    let [_, previous, next, _] = game_buttons::browse(view);
    vec![previous, run.icon_only(), next, game_buttons::review()]
}
