//! Who plays each side, with their name and their assist.

use super::parts::seat_options::{
    change_seat, choose_assist, choose_name, choose_seating, choose_undo, edit_own_name, pick_level,
};
use super::parts::{body::scrolling, frame::PageFrame};
use crate::app::ui::prelude::*;
use crate::game::labels;
use crate::record::{Offer, PlayerKind, Seat};

pub fn show(ui: &Ui, state: &UiState) {
    PageFrame::new(Msg::Players, page_width::XXL).show(ui, state, |ui| contents(ui, state));
}

fn contents(ui: &mut Ui, state: &UiState) {
    scrolling(ui, BUTTON_ROW, |ui| {
        let is_for_two = state.session().human_count() == 2;
        if is_for_two {
            choose_seating(ui, state);
        }
        if state.session().friend().is_some() {
            edit_own_name(ui, state);
            edit_own_assist(ui, state);
        } else {
            // Face to face, once a game is under way, a player may change only their own seat.
            let is_shared =
                state.is_face_to_face() && state.session().needs_consent(Offer::Restart);
            let sides =
                Side::BOTH.into_iter().filter(|&it| !is_shared || it == state.dialog_opener());
            for side in sides {
                change_seat(ui, state, side, |ui, seat| choose_player(ui, state, side, seat));
            }
        }
        if is_for_two {
            let before = state.session().info().asks_before_undo;
            let mut asks = before;
            choose_undo(ui, &mut asks);
            if asks != before {
                change_undo(ui, state, asks);
            }
        }
    });
    button_row(ui, [button(Msg::Done).primary().closes_dialogs()]);
}

fn change_undo(ui: &Ui, state: &UiState, asks: bool) {
    let offer = Offer::AskBeforeUndo(asks);
    if state.session().needs_consent(offer) {
        if !state.is_face_to_face() {
            return ui.write_message(Navigate::Open(Page::Confirm(Confirmation::WhoOffers(offer))));
        }
        // The other player answers beside the board.
        ui.write_message(Navigate::CloseDialogs);
    }
    ui.write_message(GameCommand::AskBeforeUndo(state.dialog_opener(), asks));
}

fn choose_player(ui: &mut Ui, state: &UiState, side: Side, seat: &mut Seat) {
    let session = state.session();
    let may_change = session.can_change_players();
    if may_change {
        choose_person_or_computer(ui, state, side, seat);
    } else {
        section_label(ui, Msg::Seat { side, who: labels::announced_name(session, side).into() });
    }
    match seat.player {
        PlayerKind::Human | PlayerKind::Remote => {
            choose_name(ui, side, &mut seat.name);
            choose_assist(ui, &mut seat.assist);
        }
        PlayerKind::Computer(level) if may_change => {
            if let Some(level) = pick_level(ui, state, seat.persona.is_none().then_some(level)) {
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
fn choose_person_or_computer(ui: &mut Ui, state: &UiState, side: Side, seat: &mut Seat) {
    let mut is_human = seat.is_human();
    let options = [(true, Msg::APerson), (false, Msg::TheComputer)];
    radio_row(ui, Msg::PlayedBy { side }, &mut is_human, &options);
    if is_human != seat.is_human() {
        let original = &state.session().info().original_players()[side];
        *seat = seat.with_player_of(&match (is_human, original.is_human()) {
            (true, _) => Seat::default(),
            (false, true) => Seat::computer(state.settings.new_game.level),
            (false, false) => original.clone(),
        });
    }
}

fn edit_own_assist(ui: &mut Ui, state: &UiState) {
    if let Some(side) = state.session().lone_human() {
        change_seat(ui, state, side, |ui, seat| choose_assist(ui, &mut seat.assist));
    }
}
