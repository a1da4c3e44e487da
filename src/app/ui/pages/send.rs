//! Sending a game by link, when a name or an address is missing or the link could not be copied.

use super::parts::delivery::{choose_address, delivery_status};
use super::parts::{body::scrolling, frame::PageFrame, seat_options::edit_own_name};
use crate::app::shared::{CopyText, SendText};
use crate::app::ui::prelude::*;
use crate::platform::sharing;
use crate::transfer::{self, SharePayload};

pub fn show(ui: &Ui, state: &UiState) {
    PageFrame::new(Msg::SendTheGame, page_width::S).show(ui, state, |ui| contents(ui, state));
}

fn contents(ui: &mut Ui, state: &UiState) {
    if !state.session().can_send() {
        return ui.write_message(Navigate::CloseDialogs);
    }
    scrolling(ui, BUTTON_ROW, |ui| {
        delivery_status(ui, state);
        edit_own_name(ui, state);
        choose_address(ui, state);
        if transfer::site_address(&state.settings).is_empty() {
            note(ui, Msg::NoAddress);
        }
    });
    let copy = button(Msg::CopyLink).on_click(CopyText(SharePayload::LinkToFriend));
    if sharing::has_share_sheet() {
        let send = button(Msg::Send).icon(Icon::Share).primary();
        button_row(ui, [copy, send.on_click(SendText(SharePayload::LinkToFriend))]);
    } else {
        button_row(ui, [copy.primary()]);
    }
}
