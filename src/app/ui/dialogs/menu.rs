//! Everything that can be done during a game, in one list.

use bevy_egui::egui::Ui;

use super::{Dialog, Next, scrolling};
use crate::{
    app::{
        Screen,
        layout::Form,
        ui::{
            Gui, Request,
            turn_buttons::{self, Choice, act},
            widgets::{button, caption},
        },
    },
    platform,
};

pub fn show(ui: &mut Ui, gui: &mut Gui) -> Next {
    let clicked = scrolling(ui, 0.0, |ui| {
        let mut clicked = false;
        for (title, choices) in [("This game", this_game(gui)), ("More", more())] {
            caption(ui, title);
            clicked |= grid(ui, gui, choices);
        }
        clicked
    });
    if clicked { Next::Close } else { Next::Stay }
}

/// Two choices to a row, or more if there is room. Returns whether one was clicked.
pub fn grid(ui: &mut Ui, gui: &mut Gui, choices: Vec<Choice>) -> bool {
    let (mut choices, mut clicked) = (choices.into_iter().peekable(), false);
    let columns = ((ui.available_width() / (140.0 * gui.settings.text_scale())) as usize).max(2);
    while choices.peek().is_some() {
        clicked |= act(ui, gui, choices.by_ref().take(columns).collect());
    }
    clicked
}

fn this_game(gui: &Gui) -> Vec<Choice> {
    let mut choices = Vec::new();
    if gui.layout.form != Form::Wide {
        choices.extend(turn_buttons::undo_redo(gui));
        choices.extend(turn_buttons::draw_resign(gui));
        choices.extend([turn_buttons::flip(), button("Moves").opens(Dialog::Moves)]);
    }
    choices.extend([
        button("Restart").does(|gui| gui.start(gui.session().restarted(platform::fresh_seed()))),
        button("Rematch").does(turn_buttons::rematch),
        button("Players").opens(Dialog::Players),
        button("Share or open").opens(Dialog::Exchange(None)),
    ]);
    let session = gui.session();
    choices.extend(session.is_over().then(turn_buttons::review));
    choices.extend(session.series().map(|_| button("Scoreboard").opens(Dialog::Scoreboard)));
    choices.extend(
        (session.can_pause() && !session.is_paused() && !session.is_over())
            .then(turn_buttons::pause),
    );
    choices
}

fn more() -> Vec<Choice> {
    let mut choices = vec![
        turn_buttons::new_game(),
        button("Learn").opens(Dialog::Learn),
        turn_buttons::library(),
        button("Settings").opens(Dialog::Settings),
        button("Keyboard").opens(Dialog::Keys),
        button("Title screen").does(|gui| gui.requests.push(Request::Go(Screen::Title))),
    ];
    choices.extend(
        platform::CAN_QUIT.then(|| button("Quit").does(|gui| gui.requests.push(Request::Quit))),
    );
    choices
}
