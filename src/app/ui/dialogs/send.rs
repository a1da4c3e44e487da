//! Sending a game by link, when that takes more than one press.

use bevy_egui::egui::Ui;

use super::{
    body::scrolling,
    exchange::{choose_address, receipt},
    players::own_name,
};
use crate::{
    app::{
        shared::{Action, Errand},
        ui::{
            link_buttons::TO_FRIEND,
            view::View,
            widgets::{Icon, button, note, offer},
        },
    },
    platform::sharing,
    view::Msg,
};

pub fn show(ui: &mut Ui, view: &View) -> Option<Action> {
    if !view.session().can_send() {
        return Some(Action::Close);
    }
    let changes = scrolling(ui, 1.0, |ui| {
        receipt(ui, view);
        let changes = [own_name(ui, view), choose_address(ui, view)];
        if view.model.site_address().is_empty() {
            note(ui, Msg::NoAddress);
        }
        changes
    });
    let copy = button(Msg::CopyLink);
    let choices = match sharing::has_share_sheet() {
        true => vec![
            copy.does(Errand::Copy(TO_FRIEND)),
            button(Msg::Send).icon(Icon::Share).primary().does(Errand::Send(TO_FRIEND)),
        ],
        false => vec![copy.primary().does(Errand::Copy(TO_FRIEND))],
    };
    changes.into_iter().chain([offer(ui, choices)]).flatten().reduce(Action::and)
}
