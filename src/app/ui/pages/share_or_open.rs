//! Sharing the current game, and opening one from a file or the clipboard.

use super::parts::delivery::{choose_address, delivery_status};
use super::parts::{body::scrolling, frame::PageFrame};
use crate::app::shared::{CopyText, SendText};
use crate::app::ui::prelude::*;
use crate::platform::{ShareResult, files, sharing};
use crate::transfer::SharePayload;

pub fn show(ui: &Ui, state: &UiState) {
    PageFrame::new(Msg::ShareOrOpen, page_width::XS).show(ui, state, |ui| contents(ui, state));
}

fn contents(ui: &mut Ui, state: &UiState) {
    scrolling(ui, 0.0, |ui| {
        if !state.pages.is_title() {
            share(ui, state);
        }
        section_label(ui, Msg::OpenAGame);
        let open = button(Msg::OpenFile).on_click(FileRequest::ChooseGameFile);
        let paste = button(Msg::Paste).on_click(FileRequest::Paste);
        button_row(ui, [open.closes_dialogs(), paste.closes_dialogs()]);
        let can_drop = files::supports_file_drop();
        note(ui, if can_drop { Msg::HowToOpen } else { Msg::HowToOpenWithoutDrops });
    });
}

fn share(ui: &mut Ui, state: &UiState) {
    section_label(ui, Msg::ThisGame);
    let copy = |label, payload| {
        let is_copied = (state.last_share.0.as_ref())
            .is_some_and(|last| last.payload == payload && last.result == ShareResult::Copied);
        button(label).ticked(is_copied).on_click(CopyText(payload))
    };
    // A player with a turn to send wants the link for their friend, not one that plays the
    // computer.
    let link =
        if state.session().can_send() { SharePayload::LinkToFriend } else { SharePayload::Link };
    if sharing::has_share_sheet() {
        button_row(ui, [button(Msg::ShareLink).icon(Icon::Share).on_click(SendText(link.clone()))]);
    }
    button_row(ui, [copy(Msg::CopyLink, link), copy(Msg::CopyPosition, SharePayload::Position)]);
    // Opening the page again clears the report of an earlier copy.
    let save =
        button(Msg::SavePdn).on_click(FileRequest::ExportCurrentGame).opens(Page::ShareOrOpen);
    button_row(ui, [copy(Msg::CopyPdn, SharePayload::Pdn), save]);
    delivery_status(ui, state);
    choose_address(ui, state);
}
