//! The title screen, beside a board that is set for play.

use bevy_egui::egui::{Align, Layout, Rect, RichText, ScrollArea, Ui, UiBuilder, vec2};

use super::{
    Dialog, Gui, Request,
    icons::Icon,
    style::{heading_font, palette, sheet},
    turn_buttons::{self, act},
    widgets::{button, note},
};
use crate::{
    app::{Screen, layout::Form},
    play::{Players, narration::rules_name},
};

pub fn show(ui: &mut Ui, gui: &mut Gui) {
    let (room, id) = (ui.max_rect(), ui.id().with("title height"));
    let height: f32 = ui.data(|data| data.get_temp(id)).unwrap_or(0.0);
    let place = Rect::from_center_size(
        room.center(),
        vec2(room.width().min(420.0), height.min(room.height())),
    );
    let mut ui =
        ui.new_child(UiBuilder::new().max_rect(place).layout(Layout::top_down(Align::Center)));
    let margin: i8 = if gui.layout.form == Form::Wide { 24 } else { 12 };
    let contents = sheet(palette(ui.ctx()), margin).show(&mut ui, |ui| {
        ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| {
            name(ui, gui);
            choices(ui, gui);
        })
    });
    // Centring needs the height, which is known only after drawing.
    let drawn = contents.inner.content_size.y + 2.0 * f32::from(margin + 2);
    if (drawn - height).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, drawn));
        ui.ctx().request_discard("the title changed height");
    }
}

fn name(ui: &mut Ui, gui: &Gui) {
    let is_roomy = gui.layout.form == Form::Wide;
    let size = (ui.available_width() * 0.2).min(if is_roomy { 64.0 } else { 38.0 });
    ui.label(RichText::new("Alquerque").font(heading_font(size)).color(palette(ui.ctx()).accent));
    ui.add_space(-0.33 * size);
    note(ui, "The thousand-year-old ancestor of draughts");
    ui.add_space(if is_roomy { 16.0 } else { 0.0 });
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
    if !gui.session().can_continue() {
        play = play.primary();
    } else if button("Continue").icon(Icon::Play).primary().clicked(ui) {
        gui.requests.push(Request::Go(Screen::Game));
    }
    if play.clicked(ui) {
        gui.start_new(&choices.with_players(Players::AgainstComputer));
    }
    let two_players = button("Two players")
        .does(|gui| gui.start_new(&gui.settings.new_game.with_players(Players::TwoHumans)));
    act(ui, gui, vec![two_players, turn_buttons::new_game()]);
    let learn = button(if gui.settings.solved.is_empty() { "Learn to play" } else { "Learn" })
        .opens(Dialog::Learn);
    act(ui, gui, vec![learn, turn_buttons::library()]);
    act(
        ui,
        gui,
        vec![
            button("Open").opens(Dialog::Exchange(None)),
            button("Settings").opens(Dialog::Settings),
        ],
    );
}
