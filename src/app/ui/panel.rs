//! The panel beside or below the board during a game.

use bevy_egui::egui::{Label, RichText, Ui};

use super::{
    game_buttons, move_list, seat_card, status,
    view::View,
    widgets::{heading_font, offer, palette, row, say, style, with_footer},
};
use crate::{app::shared::Action, rules::Side, view::names};

pub fn show(ui: &mut Ui, view: &View) -> Option<Action> {
    let sheet = style::sheet(palette(ui.ctx()), if view.is_wide() { 16 } else { 10 });
    let contents = |ui: &mut Ui| match view.is_wide() {
        true => with_footer(ui, |ui| overview(ui, view), |ui| toolbar(ui, view)),
        false => with_footer(ui, |ui| summary(ui, view), |ui| essentials(ui, view)),
    };
    sheet.show(ui, contents).inner
}

fn overview(ui: &mut Ui, view: &View) -> Option<Action> {
    let mut action = None;
    row(ui, &[1.0, 0.0], |ui, cell| {
        if cell == 0 {
            let name = RichText::new(say(ui, &names::rules(view.session().game().start().rules())));
            ui.add_space(5.0);
            let name = name.font(heading_font(21.0)).color(palette(ui.ctx()).accent);
            ui.add(Label::new(name).truncate());
        } else {
            action = offer(ui, [game_buttons::menu().icon_only()]);
        }
    });
    action = action.or(seats(ui, view));
    // A fixed height keeps the buttons and the list below from jumping about.
    status::show(ui, view, (ui.available_height() * 0.5).min(150.0 * view.settings().text_scale()));
    let choices = game_buttons::of_the_moment(view).unwrap_or_else(|| game_buttons::aids(view));
    action.or(offer(ui, choices)).or(move_list::show(ui, view))
}

fn seats(ui: &mut Ui, view: &View) -> Option<Action> {
    let mut actions = Vec::new();
    row(ui, &[1.0, 1.0], |ui, cell| actions.extend(seat_card::show(ui, view, Side::BOTH[cell])));
    actions.pop()
}

fn toolbar(ui: &mut Ui, view: &View) -> Option<Action> {
    let history = [game_buttons::undo(view), game_buttons::redo(view)];
    offer(ui, game_buttons::browse_and_flip(view))
        .or(offer(ui, history.into_iter().chain(game_buttons::draw_resign(view))))
}

/// The top of a small panel. The seats show only where they take no room from the words.
fn summary(ui: &mut Ui, view: &View) -> Option<Action> {
    let mut action = None;
    if ui.available_height() > 200.0 * view.settings().text_scale() {
        action = seats(ui, view);
    } else {
        status::clocks(ui, view);
    }
    status::show(ui, view, ui.available_height());
    action
}

/// All that a small screen has room for. The rest is in the menu.
fn essentials(ui: &mut Ui, view: &View) -> Option<Action> {
    let menu = game_buttons::menu();
    let (choices, menu) = match game_buttons::of_the_moment(view) {
        _ if view.activity().is_browsing() => (game_buttons::browse(view).into(), menu.icon_only()),
        Some(choices) => (choices, menu.icon_only()),
        None => {
            ([game_buttons::undo(view)].into_iter().chain(game_buttons::aids(view)).collect(), menu)
        }
    };
    offer(ui, choices.into_iter().chain([menu]))
}
