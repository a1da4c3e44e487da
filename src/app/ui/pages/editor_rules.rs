//! Choosing which game the position editor sets up.

use super::parts::{body, frame::PageFrame};
use crate::app::ui::prelude::*;
use crate::game::activity::Study;

pub fn show(ui: &Ui, state: &UiState) {
    PageFrame::new(Msg::Game, page_width::M).show(ui, state, |ui| contents(ui, state));
}

fn contents(ui: &mut Ui, state: &UiState) {
    let Some(Study::Editor(editor)) = state.board().study() else {
        return ui.write_message(Navigate::CloseDialogs);
    };
    let current = editor.rules().nearest_preset();
    if let Some(preset) = body::scrolling(ui, 0.0, |ui| preset_cards(ui, current)) {
        ui.write_message(PlayCommand::SetEditorRules(preset.rules()));
        ui.write_message(Navigate::Back);
    }
}
