//! What restoring a backup will add and change.

use std::sync::Arc;

use bevy_egui::egui::Ui;

use super::parts::{body::scrolling, frame::PageFrame};
use crate::{
    app::{
        shared::{
            Action,
            theme::tokens::{BUTTON_ROW, page_width},
        },
        ui::{
            view::View,
            widgets::{action_row, button, label, note, palette},
        },
    },
    house::Order,
    storage::Backup,
    view::Msg,
};

pub fn show(ui: &Ui, view: &View, backup: &Arc<Backup>) -> Option<Action> {
    PageFrame::new(Msg::RestoreBackup, page_width::M)
        .show(ui, view, |ui| contents(ui, view, backup))
}

fn contents(ui: &mut Ui, view: &View, backup: &Arc<Backup>) -> Option<Action> {
    let preview = view.model.restore_preview();
    scrolling(ui, BUTTON_ROW, |ui| match preview {
        None => note(ui, Msg::Reading),
        Some(preview) => {
            for sentence in preview.messages() {
                label(ui, &sentence, palette(ui.ctx()).text);
            }
        }
    });
    let restore = button(Msg::YesRestore).primary().enabled(preview.is_some());
    let restore = restore.on_click(Action::Close.and(Order::Restore(backup.clone())));
    action_row(ui, [button(Msg::Cancel).on_click(Action::Back), restore])
}
