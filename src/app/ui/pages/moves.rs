//! The move list, for windows that have no room for it beside the board.

use super::parts::{body, frame::PageFrame};
use crate::app::shared::layout::LayoutShape;
use crate::app::ui::prelude::*;
use crate::app::ui::{game_buttons, move_list};

const FRAME_HEIGHT: f32 = 2.0 * TOUCH_TARGET + 50.0;
const MIN_ROWS: f32 = 2.0;
const MAX_ROWS: f32 = 6.0;

pub fn show(ui: &Ui, state: &UiState) {
    PageFrame::new(Msg::Moves, page_width::XS).undimmed().show(ui, state, |ui| contents(ui, state));
}

fn contents(ui: &mut Ui, state: &UiState) {
    // On an upright phone, stay below the board so that the chosen turn can be seen.
    let below = ui.content_rect().bottom() - state.ui_rect(state.layout.board_area).bottom();
    let spare =
        if state.layout.shape == LayoutShape::Tall { below - FRAME_HEIGHT } else { f32::MAX };
    let rows = (body::available_height(ui, BUTTON_ROW).min(spare) / TOUCH_TARGET).floor();
    let size = vec2(ui.available_width(), rows.clamp(MIN_ROWS, MAX_ROWS) * TOUCH_TARGET);
    ui.allocate_ui(size, |ui| move_list::show(ui, state));
    button_row(ui, game_buttons::browse_and_flip(state));
}
