//! The buttons of a game by link.

use super::game_buttons;
use crate::app::shared::SendText;
use crate::app::ui::prelude::*;
use crate::transfer::{self, SharePayload};

/// The buttons under the board, while no offer is pending and no turn is half made.
pub fn row(state: &UiState) -> Vec<Button> {
    let session = state.session();
    if !session.can_send() {
        let again = button(Msg::ShowAgain).icon(Icon::Play);
        let again = again.enabled(state.board().game.friend_moved_last());
        let redo = state.shown().can_redo().then(|| game_buttons::redo(state));
        let first = redo.unwrap_or(again.on_click(GameCommand::ShowAgain));
        return [first].into_iter().chain(game_buttons::huff_or_learn(state)).collect();
    } else if !session.needs_sending() {
        return vec![
            send(state),
            button(Msg::PasteLink).short_label(Msg::Paste).on_click(FileRequest::Paste),
        ];
    }
    let [draw, _] = game_buttons::draw_resign(state);
    let has_turn = !session.game().history().is_empty();
    let draw = (has_turn && !session.is_over()).then_some(draw);
    let undo = (has_turn || session.can_undo(None)).then(|| game_buttons::undo(state));
    undo.into_iter().chain(draw).chain([send(state)]).collect()
}

/// Before a game's first link, asks for the player's name or the site's address if one is missing.
pub fn send(state: &UiState) -> Button {
    let session = state.session();
    let lacks_name = session.lone_human().is_some_and(|side| session.seat(side).name.is_empty());
    let lacks_something = lacks_name || transfer::site_address(&state.settings).is_empty();
    let send =
        if session.needs_sending() { button(Msg::Send).primary() } else { button(Msg::SendAgain) };
    let send = send.icon(Icon::Share);
    if lacks_something && session.game().history().len() <= 2 {
        send.opens(Page::Send)
    } else {
        send.on_click(SendText(SharePayload::LinkToFriend))
    }
}
