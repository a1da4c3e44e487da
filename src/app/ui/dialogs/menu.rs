//! The menu, and what can be done with the game on the board. Neither lists what does not apply.

use bevy_egui::egui::Ui;

use super::body::list;
use crate::{
    app::{
        shared::{Action, Dialog, Screen, layout::Purpose},
        ui::{
            game_buttons,
            view::View,
            widgets::{Choice, Icon, Picture, button},
        },
    },
    house::Launch,
    play::{Activity, Topic},
    view::Msg,
};

pub fn show(ui: &mut Ui, view: &View) -> Option<Action> {
    let session = view.session();
    let is_running = session.humans() > 0 && !session.is_over() && !is_facing(view);
    let detail = if is_running { Msg::ThisGameDetail } else { Msg::FinishedGameDetail };
    let choices = [
        (button(Msg::ThisGame).detail(detail).does(Dialog::ThisGame), Icon::Flag),
        (game_buttons::journey(view), Icon::Map),
        (game_buttons::new_game(view), Icon::Plus),
        (button(Msg::Learn).does(Dialog::Learn), Icon::Book),
        (button(Msg::ShareOrOpen).does(Dialog::Exchange), Icon::Share),
        (button(Msg::Settings).does(Dialog::Settings), Icon::Sliders),
        (
            button(Msg::Home)
                .detail(Msg::HomeDetail)
                .does(Action::Close.and(Action::Go(Screen::Title))),
            Icon::Home,
        ),
    ];
    list(ui, choices.map(illustrated))
}

pub fn this_game(ui: &mut Ui, view: &View) -> Option<Action> {
    let (session, mut choices) = (view.session(), Vec::new());
    let closing = |choice: Choice| Choice { action: Action::Close.and(choice.action), ..choice };
    if is_facing(view) {
        // Either player can reach the menu, so what acts for one of them is only at their own edge.
        let rules = Dialog::Rules(session.game().start().rules());
        choices.extend([
            (game_buttons::moves(), Icon::List),
            (button(Msg::Rules).does(rules), Icon::Book),
        ]);
        let may_pause = session.can_pause() && !session.is_paused();
        choices.extend(may_pause.then(|| (closing(game_buttons::pause()), Icon::Pause)));
        let may_redo = view.activity().can_redo();
        choices.extend(may_redo.then(|| (closing(game_buttons::redo(view)), Icon::Redo)));
    } else if session.humans() > 0 && !session.is_over() {
        let [draw, resign] = game_buttons::draw_resign(view);
        choices.extend(session.offer().is_none().then(|| (closing(draw), Icon::Draw)));
        choices.push((resign, Icon::Flag));
    } else if session.is_over() && session.can_undo() && !view.is_wide() {
        choices.push((closing(game_buttons::undo(view)), Icon::Undo));
    }
    choices.extend(session.is_over().then(|| (game_buttons::review(), Icon::Graph)));
    let other =
        view.table().last_review().filter(|it| it.game().history() != session.game().history());
    choices
        .extend(other.map(|_| (button(Msg::ResumeReview).does(Topic::ResumedReview), Icon::Graph)));
    choices.extend(session.series().map(|_| (game_buttons::scoreboard(), Icon::Crown)));
    let may_restart = session.has_begun() && session.friend().is_none();
    choices.extend(may_restart.then(|| (button(Msg::Restart).does(Launch::Restart), Icon::First)));
    choices.extend([
        (button(Msg::Rematch).detail(Msg::SwapSides).does(Launch::Rematch), Icon::Flip),
        (button(Msg::Players).does(Dialog::Players), Icon::People),
    ]);
    list(ui, choices.into_iter().map(illustrated))
}

fn is_facing(view: &View) -> bool {
    view.layout.purpose == Purpose::Facing
}

fn illustrated((choice, icon): (Choice, Icon)) -> Choice {
    Choice { button: choice.button.beside(Picture::Icon(icon), 40.0), ..choice }
}
