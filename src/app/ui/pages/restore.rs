//! What restoring a backup will add and change.

use std::sync::Arc;

use super::parts::{body::scrolling, frame::PageFrame};
use crate::app::ui::prelude::*;
use crate::{app::shared::LibraryCommand, storage::Backup};

pub fn show(ui: &Ui, state: &UiState, backup: &Arc<Backup>) {
    PageFrame::new(Msg::RestoreBackup, page_width::M)
        .show(ui, state, |ui| contents(ui, state, backup));
}

fn contents(ui: &mut Ui, state: &UiState, backup: &Arc<Backup>) {
    let preview = state.restore_preview.0.as_ref();
    scrolling(ui, BUTTON_ROW, |ui| match preview {
        None => note(ui, Msg::Reading),
        Some(preview) => {
            for sentence in preview.messages() {
                label(ui, &sentence, palette(ui).text);
            }
        }
    });
    let restore = button(Msg::YesRestore).primary().enabled(preview.is_some());
    let restore = restore.on_click(LibraryCommand::Restore(backup.clone())).closes_dialogs();
    button_row(ui, [button(Msg::Cancel).on_click(Navigate::Back), restore]);
}
