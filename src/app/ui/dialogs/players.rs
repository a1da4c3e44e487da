//! Who sits in each seat. A change takes effect at once, in mid-game too.

use std::collections::BTreeSet;

use bevy_egui::egui::Ui;

use super::{Next, scrolling};
use crate::{
    app::ui::{
        Gui,
        style::{GAP, TARGET},
        widgets::{button, buttons, caption, choice, field, note},
    },
    engine::Level,
    play::{Assist, Intent, Player},
    rules::Side,
};

pub fn show(ui: &mut Ui, gui: &mut Gui) -> Next {
    scrolling(ui, 1.0, |ui| {
        for side in Side::BOTH {
            let mut seat = gui.session().seat(side).clone();
            let level = if let Player::Computer(level) = seat.player {
                level
            } else {
                gui.settings.new_game.level
            };
            let options = [(Player::Human, "A person"), (Player::Computer(level), "The computer")];
            choice(ui, &format!("{side} is played by"), &mut seat.player, &options);
            match &mut seat.player {
                Player::Human => {
                    choose_name(ui, side, &mut seat.name);
                    choose_assist(ui, &mut seat.assist);
                }
                Player::Computer(level) => choose_level(ui, "Level", level, &gui.settings.beaten),
            }
            if seat != *gui.session().seat(side) {
                gui.ask(Intent::SetSeat(side, seat));
            }
            ui.separator();
        }
        if gui.session().has_two_humans() {
            let mut asks = gui.session().asks_before_undo();
            choose_manners(ui, &mut gui.settings.face_to_face, &mut asks);
            if asks != gui.session().asks_before_undo() {
                gui.ask(Intent::AskBeforeUndo(asks));
            }
        }
    });
    if button("Done").primary().clicked(ui) { Next::Close } else { Next::Stay }
}

pub fn choose_name(ui: &mut Ui, side: Side, name: &mut String) {
    field(ui, name, &format!("{side}'s name"), 24);
}

pub fn choose_manners(ui: &mut Ui, face_to_face: &mut bool, asks_before_undo: &mut bool) {
    choice(ui, "You sit", face_to_face, &[(false, "Side by side"), (true, "Face to face")]);
    choice(ui, "Undo", asks_before_undo, &[(true, "Asks the other"), (false, "Is free")]);
}

pub fn choose_level(ui: &mut Ui, title: &str, level: &mut Level, beaten: &BTreeSet<Level>) {
    let mark = if beaten.contains(level) { " (beaten)" } else { "" };
    caption(ui, &format!("{title}: {}{mark}", level.name()));
    let levels: Vec<(Level, String)> =
        Level::all().map(|level| (level, level.number().to_string())).collect();
    let fits_one_row = ui.available_width() >= levels.len() as f32 * (TARGET + GAP);
    for row in levels.chunks(if fits_one_row { levels.len() } else { levels.len() / 2 }) {
        let options = row.iter().map(|(option, label)| {
            (button(label).selected(option == level).ticked(beaten.contains(option)), *option)
        });
        *level = buttons(ui, options).unwrap_or(*level);
    }
}

pub fn choose_assist(ui: &mut Ui, assist: &mut Assist) {
    choice(
        ui,
        "Help with captures",
        assist,
        &[(Assist::Guide, "Guide"), (Assist::Warn, "Warn"), (Assist::Off, "Off")],
    );
    note(
        ui,
        match assist {
            Assist::Guide => {
                "Rings the pieces that must capture, and marks those that you can huff."
            }
            Assist::Warn => {
                "Asks before you miss a capture, and marks the pieces that you can huff."
            }
            Assist::Off => "Marks nothing. Spot a missed capture yourself, and claim it with Huff.",
        },
    );
}
