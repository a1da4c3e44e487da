//! Who plays each side, with their name and their assist.

use bevy_egui::egui::Ui;

use super::parts::{
    body::scrolling,
    frame::PageFrame,
    seat_options::{
        change_seat, choose_assist, choose_name, choose_seating, choose_undo, own_name, pick_level,
    },
};
use crate::{
    app::{
        shared::{
            Action,
            layout::LayoutMode,
            theme::tokens::{BUTTON_ROW, page_width},
        },
        ui::{
            game_buttons,
            view::View,
            widgets::{action_row, button, caption, radio_row},
        },
    },
    game::{activity::GameCommand, labels},
    record::{Offer, PlayerKind, Seat},
    rules::Side,
    view::Msg,
};

pub fn show(ui: &Ui, view: &View) -> Option<Action> {
    PageFrame::new(Msg::Players, page_width::XXL).show(ui, view, |ui| contents(ui, view))
}

fn contents(ui: &mut Ui, view: &View) -> Option<Action> {
    let changes = scrolling(ui, BUTTON_ROW, |ui| {
        let is_for_two = view.session().human_count() == 2;
        let mut changes = Vec::from_iter(is_for_two.then(|| choose_seating(ui, view)).flatten());
        if view.session().friend().is_some() {
            changes.extend([own_name(ui, view), own_assist(ui, view)].into_iter().flatten());
        } else {
            // Face to face, once a game is under way, a player may change only their own seat.
            let is_shared = view.layout.mode == LayoutMode::FaceToFace
                && view.session().needs_consent(Offer::Restart);
            let sides =
                Side::BOTH.into_iter().filter(|&it| !is_shared || it == view.dialog_opener());
            changes.extend(sides.filter_map(|side| {
                change_seat(view, side, |seat| choose_player(ui, view, side, seat))
            }));
        }
        if is_for_two {
            let before = view.session().info().asks_before_undo;
            let mut asks = before;
            choose_undo(ui, &mut asks);
            changes.extend((asks != before).then(|| change_undo(view, asks)));
        }
        changes
    });
    let done = action_row(ui, [button(Msg::Done).primary().on_click(Action::Close)]);
    changes.into_iter().chain(done).reduce(Action::and)
}

fn change_undo(view: &View, asks: bool) -> Action {
    if view.session().needs_consent(Offer::AskBeforeUndo(asks)) {
        game_buttons::ask_other_player(view, Offer::AskBeforeUndo(asks))
    } else {
        GameCommand::AskBeforeUndo(view.dialog_opener(), asks).into()
    }
}

fn choose_player(ui: &mut Ui, view: &View, side: Side, seat: &mut Seat) {
    let session = view.session();
    let may_change = session.can_change_players();
    if may_change {
        choose_person_or_computer(ui, view, side, seat);
    } else {
        caption(ui, Msg::Seat { side, who: labels::announced_name(session, side).into() });
    }
    match seat.player {
        PlayerKind::Human | PlayerKind::Remote => {
            choose_name(ui, side, &mut seat.name);
            choose_assist(ui, &mut seat.assist);
        }
        PlayerKind::Computer(level) if may_change => {
            if let Some(level) = pick_level(ui, view, seat.persona.is_none().then_some(level)) {
                *seat = seat.with_player_of(&Seat::computer(level));
            }
        }
        PlayerKind::Computer(_) => {}
    }
    let may_give_back = may_change && session.info().has_substitute(side);
    if may_give_back && button(Msg::GiveSeatBack).clicked(ui) {
        *seat = seat.with_player_of(&session.info().original_players()[side]);
    }
    ui.separator();
}

/// Switching back to the computer restores the one that this seat started with, if any.
fn choose_person_or_computer(ui: &mut Ui, view: &View, side: Side, seat: &mut Seat) {
    let mut is_human = seat.is_human();
    radio_row(
        ui,
        Msg::PlayedBy { side },
        &mut is_human,
        &[(true, Msg::APerson), (false, Msg::TheComputer)],
    );
    if is_human != seat.is_human() {
        let original = &view.session().info().original_players()[side];
        *seat = seat.with_player_of(&match (is_human, original.is_human()) {
            (true, _) => Seat::default(),
            (false, true) => Seat::computer(view.settings().new_game.level),
            (false, false) => original.clone(),
        });
    }
}

fn own_assist(ui: &mut Ui, view: &View) -> Option<Action> {
    change_seat(view, view.session().lone_human()?, |seat| choose_assist(ui, &mut seat.assist))
}
