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

/// The outcome of the last copy or share from the current page.
pub fn delivery_message(view: &View) -> Option<Msg> {
    view.menus.delivery.as_ref()?.1.message()
}

/// Shows the outcome of the last copy or share. If a link could not be copied, shows the link so
/// that the player can copy it by hand.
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

/// Asks for the address that links lead to, unless the build or the web page supplies one.
pub fn choose_address(ui: &mut Ui, view: &View) -> Option<Action> {
    let mut settings = view.settings().clone();
    if platform::site_address().is_none() {
        caption(ui, Msg::LinksLeadTo);
        text_field(ui, &mut settings.site_address, Msg::SiteAddress, MAX_ADDRESS_LENGTH);
    }
    (settings != *view.settings()).then(|| settings.into())
}
