//! Everything that can be done during a game, in one list.

use bevy_egui::egui::Ui;

use super::{Dialog, Next, scrolling};
use crate::{
    app::{
        Screen,
        layout::Form,
        ui::{
            Gui, Request,
            turn_buttons::{self, Choice},
            widgets::{button, buttons},
        },
    },
    platform,
};

pub fn show(ui: &mut Ui, gui: &mut Gui) -> Next {
    let mut choices =
        if gui.layout.form == Form::Wide { Vec::new() } else { missing_from_small_panel(gui) };
    choices.extend::<[Choice; 5]>([
        (button("New game"), |gui| gui.open_new_game()),
        (button("Players"), |gui| gui.open(Dialog::Players)),
        (button("Restart"), |gui| gui.start(gui.session().restarted(platform::fresh_seed()))),
        (button("Rematch"), turn_buttons::rematch),
        (button("Title screen"), |gui| gui.requests.push(Request::Go(Screen::Title))),
    ]);
    if platform::CAN_QUIT {
        choices.push((button("Quit"), |gui| gui.requests.push(Request::Quit)));
    }
    let clicked = scrolling(ui, 0.0, |ui| {
        let (mut choices, mut clicked) = (choices.into_iter().peekable(), None);
        while choices.peek().is_some() {
            clicked = clicked.or(buttons(ui, choices.by_ref().take(2)));
        }
        clicked
    });
    clicked.map_or(Next::Stay, |action| {
        action(gui);
        Next::Close
    })
}

fn missing_from_small_panel(gui: &Gui) -> Vec<Choice> {
    let moves: Choice = (button("Moves"), |gui| gui.open(Dialog::Moves));
    turn_buttons::undo_redo_flip(gui)
        .into_iter()
        .chain([moves])
        .chain(turn_buttons::draw_resign(gui))
        .collect()
}
