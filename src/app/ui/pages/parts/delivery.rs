//! The parts that every page which sends or copies text shares.

use crate::app::shared::ShareFinished;
use crate::app::ui::prelude::*;
use crate::platform::{self, ShareResult};
use crate::transfer::SharePayload;

const MAX_ADDRESS_LENGTH: usize = 300;

/// The outcome of the last copy or share from the current page.
pub fn delivery_message(state: &UiState) -> Option<Msg> {
    state.last_share.0.as_ref()?.result.message()
}

/// Shows the outcome of the last copy or share. If a link could not be copied, shows the link so
/// that the player can copy it by hand.
pub fn delivery_status(ui: &mut Ui, state: &UiState) {
    if let Some(ShareFinished { payload, result: ShareResult::Refused }) = &state.last_share.0
        && matches!(payload, SharePayload::Link | SharePayload::LinkToFriend)
    {
        note(ui, Msg::CopyByHand);
        let mut link = payload.text(state.board(), &state.settings, &state.localization);
        let length = link.len();
        text_field(ui, &mut link, Msg::TheLink, length);
    } else if let Some(message) = delivery_message(state) {
        note(ui, message);
    }
}

/// Asks for the address that links lead to, unless the build or the web page supplies one.
pub fn choose_address(ui: &mut Ui, state: &UiState) {
    let mut settings = state.settings.clone();
    if platform::site_address().is_none() {
        section_label(ui, Msg::LinksLeadTo);
        text_field(ui, &mut settings.site_address, Msg::SiteAddress, MAX_ADDRESS_LENGTH);
    }
    if settings != *state.settings {
        ui.write_message(ChangeSettings(settings));
    }
}
