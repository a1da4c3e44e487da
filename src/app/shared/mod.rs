//! The resources and messages that the rest of the app talks through.

mod action;
mod clipboard;
pub mod layout;
mod localization;
mod menus;
mod model;
mod pointer;
mod schedule;
pub(super) mod theme;
mod wake_timer;

use bevy::prelude::*;

pub use self::{
    action::{Action, FileKind, FileRequest},
    clipboard::Clipboard,
    localization::{Localization, SystemLanguage},
    menus::{Confirmation, Cover, LibraryTab, MenuFocus, Page, PageStack, SharePayload},
    model::{
        Animating, Ask, BoardPhase, CurrentScene, Happened, Model, Preferences, Tint, TrayCounts,
    },
    pointer::{BoardPointer, FastForward, KeyboardCursor},
    schedule::{AppSystems, Screen},
    wake_timer::WakeTimer,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .add_message::<FileRequest>()
        .add_message::<FastForward>()
        .init_resource::<WakeTimer>()
        .init_resource::<PageStack>()
        .init_resource::<MenuFocus>()
        .init_resource::<BoardPointer>()
        .init_resource::<KeyboardCursor>()
        .add_plugins((schedule::plugin, model::plugin, localization::plugin, layout::plugin));
}
