//! Pointers and keys become orders and actions.

mod keyboard;
mod pointer;
mod strokes;

use bevy::prelude::*;

pub(super) use self::keyboard::SHORTCUTS;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((pointer::plugin, keyboard::plugin));
}
