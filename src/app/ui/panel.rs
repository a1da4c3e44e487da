//! The panel beside or below the board during a game.

use bevy_egui::egui::{Label, RichText, Ui};

use super::{
    Dialog, Gui,
    icons::Icon,
    move_list, seat_card, status,
    style::{self, heading_font, palette},
    turn_buttons::{self, Choice, act},
    widgets::{button, row, with_footer},
};
use crate::{app::layout::Form, play::narration, rules::Side};

pub fn show(ui: &mut Ui, gui: &mut Gui) {
    let is_wide = gui.layout.form == Form::Wide;
    style::sheet(palette(ui.ctx()), if is_wide { 16 } else { 10 }).show(ui, |ui| {
        if is_wide {
            with_footer(ui, gui, overview, toolbar);
        } else {
            with_footer(ui, gui, summary, essentials);
        }
    });
}

fn overview(ui: &mut Ui, gui: &mut Gui) {
    row(ui, &[1.0, 0.0], |ui, cell| {
        if cell == 0 {
            let name = RichText::new(narration::rules_name(gui.session().game().start().rules()));
            ui.add_space(5.0);
            ui.add(
                Label::new(name.font(heading_font(21.0)).color(palette(ui.ctx()).accent))
                    .truncate(),
            );
        } else if button("Menu").only_icon(Icon::Menu).clicked(ui) {
            gui.open(Dialog::Menu);
        }
    });
    seats(ui, gui);
    // A fixed height keeps the buttons and the list below from jumping about.
    status::show(ui, gui, (ui.available_height() * 0.5).min(150.0 * gui.settings.text_scale()));
    let choices = turn_buttons::of_the_moment(gui).unwrap_or_else(|| turn_buttons::aids(gui));
    act(ui, gui, choices);
    move_list::show(ui, gui);
}

fn seats(ui: &mut Ui, gui: &mut Gui) {
    row(ui, &[1.0, 1.0], |ui, cell| seat_card::show(ui, gui, Side::BOTH[cell]));
}

fn toolbar(ui: &mut Ui, gui: &mut Gui) {
    let browsing =
        turn_buttons::browse(gui).into_iter().chain([turn_buttons::flip().icon_only()]).collect();
    act(ui, gui, browsing);
    let ending = turn_buttons::draw_resign(gui);
    act(ui, gui, turn_buttons::undo_redo(gui).into_iter().chain(ending).collect());
}

/// The top of a small panel. The seats show only where they take no room from the words.
fn summary(ui: &mut Ui, gui: &mut Gui) {
    if ui.available_height() > 200.0 * gui.settings.text_scale() {
        seats(ui, gui);
    } else {
        status::clocks(ui, gui);
    }
    status::show(ui, gui, ui.available_height());
}

/// All that a small screen has room for. The rest is in the menu.
fn essentials(ui: &mut Ui, gui: &mut Gui) {
    let [undo, _] = turn_buttons::undo_redo(gui);
    let choices: Vec<Choice> = match turn_buttons::of_the_moment(gui) {
        _ if gui.table.is_browsing() => turn_buttons::browse(gui)
            .into_iter()
            .chain([turn_buttons::menu().icon_only()])
            .collect(),
        Some(choices) => choices.into_iter().chain([turn_buttons::menu().icon_only()]).collect(),
        None => [undo]
            .into_iter()
            .chain(turn_buttons::aids(gui))
            .chain([turn_buttons::menu()])
            .collect(),
    };
    act(ui, gui, choices);
}
