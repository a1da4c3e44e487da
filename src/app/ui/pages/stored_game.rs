//! One game from the library, and what can be done with it.

use super::parts::{frame::PageFrame, game_summary::summary};
use crate::app::shared::{LibraryTab, OpenReplay};
use crate::app::ui::prelude::*;
use crate::storage::Slot;

const SUMMARY_HEIGHT: f32 = 140.0;
const DIAGRAM_WIDTH: f32 = 130.0;

pub fn show(ui: &Ui, state: &UiState, slot: &Slot) {
    PageFrame::new(Msg::StoredGame, page_width::M).show(ui, state, |ui| contents(ui, state, slot));
}

fn contents(ui: &mut Ui, state: &UiState, slot: &Slot) {
    let Some(game) = state.library.game(slot) else {
        return ui.write_message(Navigate::Open(Page::Library(LibraryTab::Games)));
    };
    let summary = summary(ui, state, game);
    let palette = palette(ui);
    let rect = allocate_row(ui, SUMMARY_HEIGHT);
    let direction = ReadingDirection::of(ui);
    let (picture, words) = direction.split(rect, DIAGRAM_WIDTH);
    summary.picture.paint(ui, picture);
    fitted_heading(summary.players.clone(), font_size::HEADING_M, palette.text)
        .lines(summary.facts.clone(), font_size::DETAIL, palette.soft_text)
        .show(ui, direction.skip(words, space::XL), Align2::LEFT_CENTER);
    let secondary = [
        button(Msg::Replay).on_click(OpenReplay(slot.clone())),
        button(Msg::Export).on_click(FileRequest::ExportStoredGame(slot.clone())),
        // What deleting costs depends on the game's other copies.
        button(Msg::Delete)
            .enabled(state.library.is_loaded())
            .opens(Page::Confirm(Confirmation::Delete(slot.clone()))),
    ];
    button_row(ui, [button(Msg::Open).primary().on_click(StartGame::Stored(slot.clone()))]);
    button_row(ui, secondary);
}
