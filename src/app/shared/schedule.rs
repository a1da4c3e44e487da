//! The screens, and the order of work in a frame.

use bevy::prelude::*;

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Title,
    Game,
}

/// The sets of `Update`. Actions are carried out before it, and the menus are drawn after it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AppSystems {
    /// Pointers, keys, files and the engine become orders.
    Input,
    /// Orders change the model, which saves itself.
    Apply,
    /// The scene and the layout are worked out from the model.
    Derive,
    /// The board catches up with the scene.
    Present,
}

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (AppSystems::Input, AppSystems::Apply, AppSystems::Derive, AppSystems::Present).chain(),
    );
}
