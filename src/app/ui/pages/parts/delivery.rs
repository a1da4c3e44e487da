//! The parts that every page which sends or copies text shares.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        shared::{Action, SharePayload},
        ui::{
            view::View,
            widgets::{caption, note, text_field},
        },
    },
    house::Share,
    platform::{self, ShareResult},
    view::Msg,
};

const MAX_ADDRESS_LENGTH: usize = 300;

/// What has become of the text that was sent from this dialog, if anything has.
pub fn delivery_message(view: &View) -> Option<Msg> {
    view.menus.delivery.as_ref()?.1.message()
}

/// The same, and a link that could not be copied, so that the player can do it.
pub fn delivery_status(ui: &mut Ui, view: &View) {
    let uncopied = match view.menus.delivery {
        Some((
            SharePayload::Game(link @ (Share::Link | Share::ToFriend)),
            ShareResult::Refused,
        )) => link,
        _ => return delivery_message(view).map_or((), |message| note(ui, message)),
    };
    note(ui, Msg::CopyByHand);
    let mut link = view.model.share(uncopied);
    let length = link.len();
    text_field(ui, &mut link, Msg::TheLink, length);
}

/// Only where neither the publisher nor the page knows it.
pub fn choose_address(ui: &mut Ui, view: &View) -> Option<Action> {
    let mut settings = view.settings().clone();
    if platform::site_address().is_none() {
        caption(ui, Msg::LinksLeadTo);
        text_field(ui, &mut settings.site_address, Msg::SiteAddress, MAX_ADDRESS_LENGTH);
    }
    (settings != *view.settings()).then(|| settings.into())
}
