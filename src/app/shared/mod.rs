//! The resources and messages that the rest of the app talks through.

mod action;
mod alarm;
mod clipboard;
pub mod layout;
mod menus;
mod model;
mod pointer;
mod schedule;
pub(super) mod theme;
mod vocabulary;

use bevy::prelude::*;

pub use self::{
    action::{Action, Errand, FileKind},
    alarm::Alarm,
    clipboard::Clipboard,
    menus::{Cover, Dialog, LibraryTab, MenuFocus, Menus, Parcel, Question},
    model::{Animating, Ask, BoardScene, Ceremony, Dye, Happened, Model, Preferences, Trays},
    pointer::{BoardCursor, Hurry, Pointer},
    schedule::{Phase, Screen},
    vocabulary::{SystemLanguage, Vocabulary},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .add_message::<Errand>()
        .add_message::<Hurry>()
        .init_resource::<Alarm>()
        .init_resource::<Menus>()
        .init_resource::<MenuFocus>()
        .init_resource::<Pointer>()
        .init_resource::<BoardCursor>()
        .add_plugins((schedule::plugin, model::plugin, vocabulary::plugin, layout::plugin));
}
