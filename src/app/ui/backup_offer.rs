//! A strip that offers a backup, where the browser may delete what is stored.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::{
    view::View,
    widgets::{Flow, GAP, Icon, Prose, TARGET, button, offer_within, palette, section},
};
use crate::{
    app::shared::{Action, Errand},
    view::Msg,
};

pub fn show(ui: &mut Ui, view: &View, rect: Rect) -> Option<Action> {
    let (flow, ink) = (Flow::of(ui.ctx()), palette(ui.ctx()).on_ground.text);
    let (words, row) = flow.split(rect, (0.5 * rect.width()).max(rect.width() - 4.0 * TARGET));
    let reason = Prose::default().line(Msg::BrowserMayDelete, 14.0, ink);
    reason.show(ui, flow.trim(words, GAP), Align2::LEFT_CENTER);
    let is_ready = view.model.store().library().is_some();
    let choices = [
        button(Msg::BackUp)
            .enabled(is_ready)
            .does(Action::CloseBackupOffer.and(Errand::ShareBackup)),
        button(Msg::Close).only_icon(Icon::Close).flat().does(Action::CloseBackupOffer),
    ];
    let row = Rect::from_center_size(row.center(), vec2(row.width(), TARGET));
    offer_within(&mut section(ui, "backup offer", row), row, choices)
}
