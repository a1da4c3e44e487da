//! A strip that offers a backup, in browsers that may delete stored data.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::{
    view::View,
    widgets::{FittedText, Icon, ReadingDirection, action_row_in, button, palette, section},
};
use crate::{
    app::shared::{
        Action, FileRequest,
        theme::tokens::{GAP, TOUCH_TARGET, font_size},
    },
    view::Msg,
};

const MIN_TEXT_SHARE: f32 = 0.5;
const BUTTONS_WIDTH: f32 = 4.0 * TOUCH_TARGET;

pub fn show(ui: &mut Ui, view: &View, rect: Rect) -> Option<Action> {
    let direction = ReadingDirection::of(ui.ctx());
    let colour = palette(ui.ctx()).on_ground.text;
    let (words, row) =
        direction.split(rect, (MIN_TEXT_SHARE * rect.width()).max(rect.width() - BUTTONS_WIDTH));
    let reason = FittedText::default().line(Msg::BrowserMayDelete, font_size::DETAIL, colour);
    reason.show(ui, direction.trim(words, GAP), Align2::LEFT_CENTER);
    let is_ready = view.model.store().library().is_some();
    let buttons = [
        button(Msg::BackUp)
            .enabled(is_ready)
            .on_click(Action::CloseBackupOffer.and(FileRequest::ShareBackup)),
        button(Msg::Close).only_icon(Icon::Close).flat().on_click(Action::CloseBackupOffer),
    ];
    let row = Rect::from_center_size(row.center(), vec2(row.width(), TOUCH_TARGET));
    action_row_in(&mut section(ui, "backup offer", row), row, buttons)
}
