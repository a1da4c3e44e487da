//! The turns so far, two to a row. A click on one shows the board as it was then.

use bevy_egui::egui::{Align2, Frame, Id, ScrollArea, TextStyle, Ui};

use super::{
    view::View,
    widgets::{ROUNDING, TARGET, button, note, palette, row},
};
use crate::{app::shared::Action, play::Intent, rules::Side, view::Msg};

pub fn show(ui: &mut Ui, view: &View) -> Option<Action> {
    let palette = palette(ui.ctx());
    let well = Frame::new().fill(palette.well()).corner_radius(ROUNDING).inner_margin(4);
    let clicked = well.show(ui, |ui| {
        ui.set_min_size(ui.available_size());
        if view.activity().game().history().is_empty() {
            ui.centered_and_justified(|ui| note(ui, Msg::NoMovesYet));
            return None;
        }
        list(ui, view)
    });
    clicked.inner.map(|turns| Intent::Browse(turns).into())
}

fn list(ui: &mut Ui, view: &View) -> Option<usize> {
    let (game, shown) = (view.activity().game(), view.activity().turns_shown());
    // A game that Black begins has an empty first cell.
    let blanks = usize::from(game.start().side_to_move() == Side::Black);
    let rows = (game.history().len() + blanks).div_ceil(2);
    let mut area =
        ScrollArea::vertical().id_salt("moves").min_scrolled_height(0.0).auto_shrink(false);
    // It follows the turn on show, and otherwise stays where the player has put it.
    let (id, state) = (Id::new("turn in view"), (shown, ui.available_height() as u32, ui.id()));
    if ui.data_mut(|data| data.get_temp_mut_or(id, None).replace(state)) != Some(state) {
        let rows_wanted = ((shown + blanks).div_ceil(2) + 1).min(rows);
        area = area
            .vertical_scroll_offset((rows_wanted as f32 * TARGET - ui.available_height()).max(0.0));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut clicked = None;
    area.show_rows(ui, TARGET, rows, |ui, visible| {
        for number in visible {
            row(ui, &[0.28, 1.0, 1.0], |ui, cell| {
                if cell == 0 {
                    let (font, colour) =
                        (TextStyle::Small.resolve(ui.style()), palette(ui.ctx()).soft_text);
                    ui.painter().text(
                        ui.max_rect().center(),
                        Align2::CENTER_CENTER,
                        number + 1,
                        font,
                        colour,
                    );
                } else if let Some(index) = (2 * number + cell - 1).checked_sub(blanks)
                    && let Some(report) = game.history().get(index)
                    && button(Msg::verbatim(report.turn()))
                        .flat()
                        .selected(index + 1 == shown)
                        .clicked(ui)
                {
                    clicked = Some(index + 1);
                }
            });
        }
    });
    clicked
}
