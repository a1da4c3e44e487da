//! The resources and messages that the app's plugins share.

mod board_view_param;
mod clip_playback;
mod clipboard;
mod downloads;
pub mod layout;
mod localization;
mod menu_resources;
mod messages;
mod pages;
mod pointer;
mod scene;
mod schedule;
mod table;
pub(super) mod theme;
mod wake_timer;
mod zoom;

use bevy::prelude::*;

pub use self::{
    board_view_param::BoardViewParam,
    clip_playback::ClipPlayback,
    clipboard::Clipboard,
    downloads::Downloads,
    localization::{Localization, SystemLanguage},
    menu_resources::{
        BackupOffer, LastRestorePreview, LastShare, MenuFocus, ResignPrompt, RunSettingUp,
    },
    messages::*,
    pages::{CollectionTab, Confirmation, LibraryTab, Navigate, Page, PageStack, on_title},
    pointer::{BoardPointer, FastForward, KeyboardCursor},
    scene::{Animating, BoardPhase, CurrentScene, TrayCounts},
    schedule::AppSystems,
    table::{CurrentTable, ThemeSource, ThemeSources, chosen_table},
    wake_timer::WakeTimer,
    zoom::BoardZoom,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FastForward>()
        .init_resource::<ClipPlayback>()
        .init_resource::<MenuFocus>()
        .init_resource::<BoardPointer>()
        .init_resource::<BoardZoom>()
        .init_resource::<KeyboardCursor>()
        .add_plugins((schedule::plugin, scene::plugin, localization::plugin, layout::plugin))
        .add_plugins((downloads::plugin, table::plugin));
}
