//! The player's results against each level.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        shared::Action,
        ui::{
            view::View,
            widgets::{button, caption, label, note, offer, palette, row},
        },
    },
    progress::Tally,
    view::{Msg, names},
};

pub fn show(ui: &mut Ui, view: &View) -> Option<Action> {
    let (action, palette, rows) =
        (suggest(ui, view), palette(ui.ctx()), view.profile().statistics());
    if rows.is_empty() {
        note(ui, Msg::NoResultsYet);
    }
    let line = |ui: &mut Ui, cells: [Msg; 4], colour| {
        row(ui, &[2.5, 1.0, 1.45, 0.95], |ui, cell| label(ui, &cells[cell], colour));
    };
    let mut heading = None;
    for (rules, level, Tally { won, drawn, lost }) in rows {
        if heading.replace(rules) != Some(rules) {
            caption(ui, rules.preset().map_or(Msg::verbatim(rules), names::preset));
            line(ui, [Msg::Level, Msg::Won, Msg::Drawn, Msg::Lost], palette.soft_text);
        }
        let [won, drawn, lost] = [won, drawn, lost].map(Msg::verbatim);
        line(ui, [Msg::NumberedLevel { level }, won, drawn, lost], palette.text);
    }
    action
}

fn suggest(ui: &mut Ui, view: &View) -> Option<Action> {
    let mut settings = view.settings().clone();
    let level = settings.new_game.level;
    let better = view.profile().suggestion(settings.new_game.rules, level)?;
    let reason =
        if better > level { Msg::BeenWinning { level } } else { Msg::BeenLosing { level } };
    label(ui, &reason, palette(ui.ctx()).text);
    settings.new_game.level = better;
    offer(ui, [button(Msg::SwitchToLevel { level: better }).primary().does(settings)])
}
