//! The turns so far, two to a row.

use bevy_egui::egui::{Label, RichText, ScrollArea, TextStyle, Ui};

use super::{
    Gui,
    style::palette,
    widgets::{note, row},
};
use crate::rules::Side;

pub fn show(ui: &mut Ui, gui: &mut Gui) {
    let game = gui.session().game();
    if game.history().is_empty() {
        return note(ui, "The moves will be listed here.");
    }
    // A game that Black begins has an empty first cell.
    let blanks = usize::from(game.start().side_to_move() == Side::Black);
    let rows = (game.history().len() + blanks).div_ceil(2);
    let palette = palette(ui.ctx());
    ui.spacing_mut().item_spacing.y = 4.0;
    let height = ui.text_style_height(&TextStyle::Body);
    let list = ScrollArea::vertical()
        .id_salt("moves")
        .min_scrolled_height(0.0)
        .auto_shrink(false)
        .stick_to_bottom(true);
    list.show_rows(ui, height, rows, |ui, visible| {
        for number in visible {
            row(ui, &[0.3, 1.0, 1.0], |ui, cell| {
                if cell == 0 {
                    ui.add(
                        Label::new(
                            RichText::new(format!("{}.", number + 1)).color(palette.soft_text),
                        )
                        .extend(),
                    );
                } else if let Some(index) = (2 * number + cell - 1).checked_sub(blanks)
                    && let Some(report) = game.history().get(index)
                {
                    let colour = if index + 1 == game.history().len() {
                        palette.accent
                    } else {
                        palette.text
                    };
                    ui.add(
                        Label::new(RichText::new(report.turn().to_string()).color(colour))
                            .truncate(),
                    );
                }
            });
        }
    });
}
