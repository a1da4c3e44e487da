//! The turns so far, two to a row. A click on one shows the board as it was then.

use bevy_egui::egui::{Align2, ScrollArea, Ui, UiBuilder};

use super::{
    view::View,
    widgets::{FittedText, TARGET, button, palette, row},
};
use crate::{
    app::shared::Action,
    game::PlayCommand,
    rules::Side,
    view::{Msg, names},
};

/// It takes the height that is left, in whole rows, so that none is sliced.
pub fn show(ui: &mut Ui, view: &View) -> Option<Action> {
    let (game, shown) = (view.activity().game(), view.activity().highlighted_turn());
    let (soft, room) = (palette(ui.ctx()).soft_text, ui.available_rect_before_wrap());
    if game.history().is_empty() {
        let summary = game.start().rules().preset().map(names::preset_summary);
        let words = FittedText::default().lines(summary, 15.0, palette(ui.ctx()).text);
        words.line(Msg::NoMovesYet, 13.5, soft).show(ui, room, Align2::CENTER_CENTER);
        ui.advance_cursor_after_rect(room);
        return None;
    }
    // A game that Black begins has an empty first cell.
    let blanks = usize::from(game.start().side_to_move() == Side::Black);
    let rows = (game.history().len() + blanks).div_ceil(2);
    let height = (room.height() / TARGET).floor().max(1.0) * TARGET;
    let mut area = ScrollArea::vertical().id_salt("moves").auto_shrink(false);
    area = area.min_scrolled_height(0.0).max_height(height);
    // The list may be in a dialog and beside the board at once.
    let id = ui.layer_id().id.with("moves");
    // It follows the turn on show, and otherwise stays where the player has put it.
    let state = (shown, height as u32, ui.id());
    if ui.data_mut(|data| data.get_temp_mut_or(id, None).replace(state)) != Some(state) {
        let rows_wanted = ((shown + blanks).div_ceil(2) + usize::from(height > TARGET)).min(rows);
        area = area.vertical_scroll_offset((rows_wanted as f32 * TARGET - height).max(0.0));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut clicked = None;
    area.show_rows(ui, TARGET, rows, |ui, visible| {
        for number in visible {
            // A row keeps its id, and so the focus, however far the list has been scrolled.
            let mut line = ui.new_child(UiBuilder::new().id(id.with(number)));
            row(&mut line, &[0.28, 1.0, 1.0], |ui, cell| {
                if cell == 0 {
                    let number = FittedText::default().line(Msg::verbatim(number + 1), 13.5, soft);
                    number.show(ui, ui.max_rect(), Align2::CENTER_CENTER);
                } else if let Some(index) = (2 * number + cell - 1).checked_sub(blanks)
                    && let Some(report) = game.history().get(index)
                {
                    let turn =
                        button(Msg::Notation { turn: report.turn() }).flat().fixed_height(TARGET);
                    if turn.selected(index + 1 == shown).clicked(ui) {
                        clicked = Some(PlayCommand::Browse(index + 1).into());
                    }
                }
            });
            ui.advance_cursor_after_rect(line.min_rect());
        }
    });
    clicked
}
