//! One game from the library, and what can be done with it.

use bevy_egui::egui::{Align2, Ui, vec2};

use super::parts::{frame::PageFrame, game_summary::summary};
use crate::{
    app::{
        shared::{
            Action, Confirmation, FileRequest, LibraryTab, Page,
            theme::tokens::{font_size, page_width, space},
        },
        ui::{
            view::View,
            widgets::{FittedText, ReadingDirection, action_row, button, palette},
        },
    },
    house::{Export, Order, StartGame},
    storage::Slot,
    view::Msg,
};

const SUMMARY_HEIGHT: f32 = 140.0;
const DIAGRAM_WIDTH: f32 = 130.0;

pub fn show(ui: &Ui, view: &View, slot: &Slot) -> Option<Action> {
    PageFrame::new(Msg::StoredGame, page_width::M).show(ui, view, |ui| contents(ui, view, slot))
}

fn contents(ui: &mut Ui, view: &View, slot: &Slot) -> Option<Action> {
    let Some(game) = view.model.store().library().and_then(|library| library.game(slot)) else {
        return Some(Page::Library(LibraryTab::Games).into());
    };
    let summary = summary(ui, view, game);
    let palette = palette(ui.ctx());
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), SUMMARY_HEIGHT));
    let direction = ReadingDirection::of(ui.ctx());
    let (picture, words) = direction.split(rect, DIAGRAM_WIDTH);
    summary.picture.paint(ui, picture);
    (FittedText::default().heading(summary.players.clone(), font_size::HEADING_M, palette.text))
        .lines(summary.facts.clone(), font_size::DETAIL, palette.soft_text)
        .show(ui, direction.skip(words, space::XL), Align2::LEFT_CENTER);
    let secondary = [
        button(Msg::Replay).on_click(Action::Study(Order::Replay(slot.clone()))),
        button(Msg::Export).on_click(FileRequest::Export(Export::Stored(slot.clone()))),
        button(Msg::Delete).on_click(Page::Confirm(Confirmation::Delete(slot.clone()))),
    ];
    action_row(ui, [button(Msg::Open).primary().on_click(StartGame::Stored(slot.clone()))])
        .or(action_row(ui, secondary))
}
