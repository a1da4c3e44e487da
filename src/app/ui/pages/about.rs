//! The version, the licence and the credits.

use super::parts::{body::scrolling, frame::PageFrame};
use crate::app::ui::prelude::*;
use crate::platform::files;

pub fn show(ui: &Ui, state: &UiState) {
    PageFrame::new(Msg::AboutTheGame, page_width::M).show(ui, state, contents);
}

fn contents(ui: &mut Ui) {
    scrolling(ui, 0.0, |ui| {
        section_label(ui, Msg::Version { version: env!("CARGO_PKG_VERSION").into() });
        for text in [Msg::Tagline, Msg::FreeSoftware, Msg::Credits] {
            label(ui, &text, palette(ui).text);
        }
        if files::CAN_OPEN_NOTICES {
            button_row(ui, [button(Msg::ThirdPartyNotices).on_click(FileRequest::OpenNotices)]);
        } else {
            note(ui, Msg::NoticesAreInTheArchive);
        }
    });
}
