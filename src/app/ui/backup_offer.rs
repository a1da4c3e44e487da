//! A strip that offers a backup, where the browser may delete what is stored.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::{
    view::View,
    widgets::{
        FittedText, GAP, Icon, ReadingDirection, TARGET, action_row_in, button, palette, section,
    },
};
use crate::{
    app::shared::{Action, FileRequest},
    view::Msg,
};

pub fn show(ui: &mut Ui, view: &View, rect: Rect) -> Option<Action> {
    let (flow, ink) = (ReadingDirection::of(ui.ctx()), palette(ui.ctx()).on_ground.text);
    let (words, row) = flow.split(rect, (0.5 * rect.width()).max(rect.width() - 4.0 * TARGET));
    let reason = FittedText::default().line(Msg::BrowserMayDelete, 14.0, ink);
    reason.show(ui, flow.trim(words, GAP), Align2::LEFT_CENTER);
    let is_ready = view.model.store().library().is_some();
    let choices = [
        button(Msg::BackUp)
            .enabled(is_ready)
            .on_click(Action::CloseBackupOffer.and(FileRequest::ShareBackup)),
        button(Msg::Close).only_icon(Icon::Close).flat().on_click(Action::CloseBackupOffer),
    ];
    let row = Rect::from_center_size(row.center(), vec2(row.width(), TARGET));
    action_row_in(&mut section(ui, "backup offer", row), row, choices)
}
