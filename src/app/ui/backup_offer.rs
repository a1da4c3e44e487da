//! A strip that offers a backup, in browsers that may delete stored data.

use crate::app::shared::{BackupOffer, CloseBackupOffer};
use crate::app::ui::{held, prelude::*};

const MIN_TEXT_SHARE: f32 = 0.5;
const BUTTONS_WIDTH: f32 = 4.0 * TOUCH_TARGET;

pub fn is_shown(ctx: &Context, state: &UiState) -> bool {
    let is_due = *state.backup_offer == BackupOffer::Shown;
    held::value(ctx, state, "backup offer", is_due) && is_due
}

pub fn show(ui: &mut Ui, state: &UiState, rect: Rect) {
    // The card hides the tray, which the board draws in this place.
    paint_card(ui.painter(), rect);
    let rect = rect.shrink2(vec2(space::S, 0.0));
    let direction = ReadingDirection::of(ui);
    let colour = palette(ui).text;
    let (words, row) =
        direction.split(rect, (MIN_TEXT_SHARE * rect.width()).max(rect.width() - BUTTONS_WIDTH));
    let reason = fitted_line(Msg::BrowserMayDelete, font_size::DETAIL, colour);
    reason.show(ui, direction.trim(words, GAP), Align2::LEFT_CENTER);
    let row = Rect::from_center_size(row.center(), vec2(row.width(), TOUCH_TARGET));
    button_row_in(&mut section(ui, "backup offer", row), row, buttons(state));
}

/// For a narrow seat beside the board.
pub fn show_stacked(ui: &mut Ui, state: &UiState, rect: Rect) {
    paint_card(ui.painter(), rect);
    let mut rest = rect.shrink(space::XS);
    let rows = buttons(state).map(|_| {
        let row = rest.with_min_y(rest.bottom() - TOUCH_TARGET);
        rest.max.y = row.top() - space::XXS;
        row
    });
    let reason = fitted_line(Msg::BrowserMayDelete, font_size::DETAIL, palette(ui).text);
    reason.show(ui, rest.shrink(space::XXS), Align2::CENTER_CENTER);
    let mut ui = section(ui, "backup offer", rect);
    for (button, row) in buttons(state).into_iter().zip(rows.into_iter().rev()) {
        button_row_in(&mut ui, row, [button]);
    }
}

fn buttons(state: &UiState) -> [Button; 2] {
    [
        button(Msg::BackUp)
            .enabled(state.library.is_loaded())
            .on_click(FileRequest::ShareBackup)
            .on_click(CloseBackupOffer),
        icon_button(Msg::Close, Icon::Close).flat().on_click(CloseBackupOffer),
    ]
}
