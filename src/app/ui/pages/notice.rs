//! Messages that the player has to acknowledge.

use bevy_egui::egui::{Key, Ui};

use super::parts::{body, frame::PageFrame};
use crate::{
    app::{
        shared::{
            Action,
            theme::tokens::{BUTTON_ROW, page_width},
        },
        ui::{
            view::View,
            widgets::{action_row, button, label, palette},
        },
    },
    view::Msg,
};

pub fn show(ui: &Ui, view: &View, notices: &[Msg]) -> Option<Action> {
    PageFrame::new(Msg::PleaseNote, page_width::M).show(ui, view, |ui| contents(ui, notices))
}

fn contents(ui: &mut Ui, notices: &[Msg]) -> Option<Action> {
    body::scrolling(ui, BUTTON_ROW, |ui| {
        for notice in notices {
            label(ui, notice, palette(ui.ctx()).text);
        }
    });
    let pressed = action_row(ui, [button(Msg::Ok).primary().on_click(Action::Back)]);
    pressed.or(ui.input(|input| input.key_pressed(Key::Enter)).then_some(Action::Back))
}
