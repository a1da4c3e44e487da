//! The turns so far, two to a row. Clicking a turn shows the position after that turn.

use bevy_egui::egui::ScrollArea;

use crate::app::ui::{held, prelude::*};

/// The move number, White's turn and Black's turn.
const COLUMN_WEIGHTS: [f32; 3] = [0.28, 1.0, 1.0];

/// Fills the available height with whole rows, so that no row is cut off.
pub fn show(ui: &mut Ui, state: &UiState) {
    let game = state.shown().game();
    // A turn is listed once it has been played on the board.
    let listed = held::value(ui, state, "listed turns", game.history().len());
    let turns = game.history().get(..listed).unwrap_or(game.history());
    let shown = state.shown().highlighted_turn().min(turns.len());
    let soft = palette(ui).soft_text;
    let room = ui.available_rect_before_wrap();
    if turns.is_empty() {
        let summary = game.start().rules().preset().map(names::preset_summary);
        let words = fitted_lines(summary, font_size::BODY, palette(ui).text);
        words.line(Msg::NoMovesYet, font_size::NOTE, soft).show(ui, room, Align2::CENTER_CENTER);
        ui.advance_cursor_after_rect(room);
        return;
    }
    // A game that Black begins has an empty first cell.
    let blanks = usize::from(game.start().side_to_move() == Side::Black);
    let rows = (turns.len() + blanks).div_ceil(2);
    let height = (room.height() / TOUCH_TARGET).floor().max(1.0) * TOUCH_TARGET;
    let mut area = ScrollArea::vertical().id_salt("moves").auto_shrink(false);
    area = area.min_scrolled_height(0.0).max_height(height);
    // The id depends on the layer, since the list may be on a page and beside the board at once.
    let id = ui.layer_id().id.with("moves");
    // Scroll only when the marked turn or the layout changes, so that the player can scroll freely.
    let key = (shown, height as u32, ui.id());
    if ui.data_mut(|data| data.get_temp_mut_or(id, None).replace(key)) != Some(key) {
        let rows_wanted =
            ((shown + blanks).div_ceil(2) + usize::from(height > TOUCH_TARGET)).min(rows);
        area = area.vertical_scroll_offset((rows_wanted as f32 * TOUCH_TARGET - height).max(0.0));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    area.show_rows(ui, TOUCH_TARGET, rows, |ui, visible| {
        for number in visible {
            // A row keeps its id, and so the focus, however far the list has been scrolled.
            let mut line = ui.new_child(UiBuilder::new().id(id.with(number)));
            row(&mut line, &COLUMN_WEIGHTS, |ui, cell| {
                if cell == 0 {
                    let number = fitted_line(Msg::verbatim(number + 1), font_size::NOTE, soft);
                    number.show(ui, ui.max_rect(), Align2::CENTER_CENTER);
                } else if let Some(index) = (2 * number + cell - 1).checked_sub(blanks)
                    && let Some(report) = turns.get(index)
                {
                    let turn = button(Msg::Notation { turn: report.turn() })
                        .flat()
                        .fixed_height(TOUCH_TARGET);
                    turn.selected(index + 1 == shown)
                        .on_click(PlayCommand::Browse(index + 1))
                        .show(ui);
                }
            });
            ui.advance_cursor_after_rect(line.min_rect());
        }
    });
}
