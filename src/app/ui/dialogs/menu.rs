//! Everything that can be done during a game, in one list.

use bevy_egui::egui::Ui;

use super::body::scrolling;
use crate::{
    app::{
        shared::{Action, Dialog, Screen, layout::Form},
        ui::{
            game_buttons,
            view::View,
            widgets::{Choice, button, caption, grid},
        },
    },
    house::Launch,
    platform,
    view::Msg,
};

pub fn show(ui: &mut Ui, view: &View) -> Option<Action> {
    let chosen = scrolling(ui, 0.0, |ui| {
        caption(ui, Msg::ThisGame);
        let of_game = grid(ui, this_game(view));
        caption(ui, Msg::More);
        of_game.or(grid(ui, more(view)))
    });
    Some(Action::Close.and(chosen?))
}

fn this_game(view: &View) -> Vec<Choice> {
    let (session, mut choices) = (view.session(), Vec::new());
    match view.layout.form {
        Form::Wide => {}
        // Either player can reach the menu, so what acts for one of them is only at their own edge.
        Form::Facing => choices.push(game_buttons::redo(view)),
        Form::Low | Form::Tall => {
            choices.extend([game_buttons::undo(view), game_buttons::redo(view)]);
            choices.extend(game_buttons::draw_resign(view));
        }
    }
    if !view.is_wide() {
        choices.extend([game_buttons::flip(), button(Msg::Moves).does(Dialog::Moves)]);
    }
    choices.extend([
        button(Msg::Restart).does(Launch::Restart),
        button(Msg::Rematch).does(Launch::Rematch),
        button(Msg::Players).does(Dialog::Players),
        button(Msg::ShareOrOpen).does(Dialog::Exchange(None)),
    ]);
    choices.extend(session.is_over().then(game_buttons::review));
    choices.extend(session.series().map(|_| game_buttons::scoreboard()));
    choices.extend((session.can_pause() && !session.is_paused()).then(game_buttons::pause));
    choices
}

fn more(view: &View) -> Vec<Choice> {
    let mut choices = vec![
        game_buttons::new_game(view),
        button(Msg::Learn).does(Dialog::Learn),
        game_buttons::library(),
        button(Msg::Settings).does(Dialog::Settings),
        button(Msg::Keyboard).does(Dialog::Keys),
        button(Msg::TitleScreen).does(Action::Go(Screen::Title)),
    ];
    choices.extend(platform::CAN_QUIT.then(|| button(Msg::Quit).does(Action::Quit)));
    choices
}
