//! The resources and messages that the app's plugins share.

mod board_state;
mod clipboard;
pub mod layout;
mod localization;
mod messages;
mod pages;
mod pointer;
mod scene;
mod schedule;
pub(super) mod theme;
mod ui_state;
mod wake_timer;

use bevy::prelude::*;

pub use self::{
    board_state::BoardState,
    clipboard::Clipboard,
    localization::{Localization, SystemLanguage},
    messages::*,
    pages::{Confirmation, LibraryTab, Navigate, Page, PageStack, on_title},
    pointer::{BoardPointer, FastForward, KeyboardCursor},
    scene::{Animating, BoardPhase, CurrentScene, Tint, TrayCounts},
    schedule::AppSystems,
    ui_state::{BackupOffer, LastRestorePreview, LastShare, MenuFocus, ResignPrompt},
    wake_timer::WakeTimer,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FastForward>()
        .init_resource::<MenuFocus>()
        .init_resource::<BoardPointer>()
        .init_resource::<KeyboardCursor>()
        .add_plugins((schedule::plugin, scene::plugin, localization::plugin, layout::plugin));
}
