//! The order of work in a frame.

use bevy::prelude::*;

/// The sets of `Update`, in order. The menus are drawn afterwards, so the messages that their
/// buttons write are read in the next frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AppSystems {
    /// Pointers, keys, files and the engine's thread write messages.
    Input,
    /// The `gameplay` plugins read those messages, change their resources and save them.
    Gameplay,
    /// The scene and the layout are derived from those resources.
    Derive,
    /// The board's entities are animated towards the scene.
    Present,
}

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (AppSystems::Input, AppSystems::Gameplay, AppSystems::Derive, AppSystems::Present).chain(),
    );
}
