//! Sending a game by link, when a name or an address is missing or the link could not be copied.

use bevy_egui::egui::Ui;

use super::parts::{
    body::scrolling,
    delivery::{choose_address, delivery_status},
    frame::PageFrame,
    seat_options::own_name,
};
use crate::{
    app::{
        shared::{
            Action, FileRequest,
            theme::tokens::{BUTTON_ROW, page_width},
        },
        ui::{
            link_buttons::TO_FRIEND,
            view::View,
            widgets::{Icon, action_row, button, note},
        },
    },
    platform::sharing,
    view::Msg,
};

pub fn show(ui: &Ui, view: &View) -> Option<Action> {
    PageFrame::new(Msg::SendTheGame, page_width::S).show(ui, view, |ui| contents(ui, view))
}

fn contents(ui: &mut Ui, view: &View) -> Option<Action> {
    if !view.session().can_send() {
        return Some(Action::Close);
    }
    let changes = scrolling(ui, BUTTON_ROW, |ui| {
        delivery_status(ui, view);
        let changes = [own_name(ui, view), choose_address(ui, view)];
        if view.model.site_address().is_empty() {
            note(ui, Msg::NoAddress);
        }
        changes
    });
    let copy = button(Msg::CopyLink);
    let buttons = if sharing::has_share_sheet() {
        vec![
            copy.on_click(FileRequest::Copy(TO_FRIEND)),
            button(Msg::Send).icon(Icon::Share).primary().on_click(FileRequest::Send(TO_FRIEND)),
        ]
    } else {
        vec![copy.primary().on_click(FileRequest::Copy(TO_FRIEND))]
    };
    changes.into_iter().chain([action_row(ui, buttons)]).flatten().reduce(Action::and)
}
