//! The buttons of a game by link.

use super::{
    game_buttons,
    view::View,
    widgets::{ActionButton, Icon, button},
};
use crate::{
    app::shared::{Action, FileRequest, Page, SharePayload},
    game::activity::GameCommand,
    house::Share,
    view::Msg,
};

pub const TO_FRIEND: SharePayload = SharePayload::Game(Share::ToFriend);

/// The buttons under the board, while no offer is pending and no turn is half made.
pub fn row(view: &View) -> Vec<ActionButton> {
    let session = view.session();
    if !session.can_send() {
        let again = button(Msg::ShowAgain).icon(Icon::Play);
        let again = again.enabled(view.table().playing().friend_moved_last());
        let redo = view.activity().can_redo().then(|| game_buttons::redo(view));
        let first = redo.unwrap_or(again.on_click(GameCommand::ShowAgain));
        return [first].into_iter().chain(game_buttons::huff_or_learn(view)).collect();
    } else if !session.needs_sending() {
        return vec![
            send(view),
            button(Msg::PasteLink).short_label(Msg::Paste).on_click(FileRequest::Paste),
        ];
    }
    let [draw, _] = game_buttons::draw_resign(view);
    let has_turn = !session.game().history().is_empty();
    let draw = (has_turn && !session.is_over()).then_some(draw);
    let undo = (has_turn || session.can_undo(None)).then(|| game_buttons::undo(view));
    undo.into_iter().chain(draw).chain([send(view)]).collect()
}

/// Before a game's first link, asks for the player's name or the site's address if one is missing.
pub fn send(view: &View) -> ActionButton {
    let session = view.session();
    let lacks_name = session.lone_human().is_some_and(|side| session.seat(side).name.is_empty());
    let lacks_something = lacks_name || view.model.site_address().is_empty();
    let action = if lacks_something && session.game().history().len() <= 2 {
        Action::from(Page::Send)
    } else {
        FileRequest::Send(TO_FRIEND).into()
    };
    if session.needs_sending() {
        button(Msg::Send).icon(Icon::Share).primary().on_click(action)
    } else {
        button(Msg::SendAgain).icon(Icon::Share).on_click(action)
    }
}
