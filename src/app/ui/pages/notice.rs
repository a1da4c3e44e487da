//! Messages that the player has to acknowledge.

use bevy_egui::egui::Key;

use super::parts::{body, frame::PageFrame};
use crate::app::ui::prelude::*;

pub fn show(ui: &Ui, state: &UiState, notices: &[Msg]) {
    PageFrame::new(Msg::PleaseNote, page_width::M).show(ui, state, |ui| contents(ui, notices));
    // If a button has the focus, Enter has already pressed that button.
    if ui.input(|input| input.key_pressed(Key::Enter)) && ui.queued_message_count() == 0 {
        ui.write_message(Navigate::Back);
    }
}

fn contents(ui: &mut Ui, notices: &[Msg]) {
    body::scrolling(ui, BUTTON_ROW, |ui| {
        for notice in notices {
            label(ui, notice, palette(ui).text);
        }
    });
    button_row(ui, [button(Msg::Ok).primary().on_click(Navigate::Back)]);
}
