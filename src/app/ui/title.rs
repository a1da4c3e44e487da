//! The title screen, beside a board that is set for play.

use bevy_egui::egui::{Align, Layout, Rect, RichText, Ui, UiBuilder, vec2};

use super::{
    Gui, Request,
    icons::Icon,
    style::{heading_font, palette},
    widgets::{button, buttons, note},
};
use crate::{
    app::{Screen, layout::Form},
    play::{Players, narration::rules_name},
};

pub fn show(ui: &mut Ui, gui: &mut Gui) {
    let (room, id) = (ui.max_rect(), ui.id().with("title height"));
    let height = ui.data(|data| data.get_temp(id)).unwrap_or(0.0);
    let place =
        Rect::from_center_size(room.center(), vec2((room.width() - 24.0).min(380.0), height));
    let mut ui =
        ui.new_child(UiBuilder::new().max_rect(place).layout(Layout::top_down(Align::Center)));
    name(&mut ui, gui);
    choices(&mut ui, gui);
    let drawn = ui.min_rect().height().min(ui.cursor().top() - place.top());
    if (drawn - height).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, drawn));
        ui.ctx().request_discard("the title changed height");
    }
}

fn name(ui: &mut Ui, gui: &Gui) {
    let is_roomy = gui.layout.form == Form::Wide;
    let size = (ui.available_width() * 0.2).min(if is_roomy { 68.0 } else { 46.0 });
    ui.label(RichText::new("Alquerque").font(heading_font(size)).color(palette(ui.ctx()).accent));
    ui.add_space(-0.33 * size);
    note(ui, "The thousand-year-old ancestor of draughts");
    ui.add_space(if is_roomy { 28.0 } else { 4.0 });
}

fn choices(ui: &mut Ui, gui: &mut Gui) {
    let choices = gui.settings.new_game.clone();
    let summary = format!(
        "{} · level {} · as {}",
        rules_name(choices.rules),
        choices.level.number(),
        choices.side
    );
    let mut play = button("Play").detail(&summary);
    if !gui.session().is_under_way() {
        play = play.primary();
    } else if button("Continue").icon(Icon::Play).primary().clicked(ui) {
        gui.requests.push(Request::Go(Screen::Game));
    }
    if play.clicked(ui) {
        gui.start_new(&choices.with_players(Players::AgainstComputer));
    }
    let two_players: fn(&mut Gui) =
        |gui| gui.start_new(&gui.settings.new_game.with_players(Players::TwoHumans));
    if let Some(act) = buttons(
        ui,
        [(button("Two players"), two_players), (button("New game"), |gui| gui.open_new_game())],
    ) {
        act(gui);
    }
}
