//! Pointers and keys become orders and actions.

mod key_press;
mod keyboard;
mod pointer;

use bevy::prelude::*;

pub(super) use self::keyboard::SHORTCUTS;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((pointer::plugin, keyboard::plugin));
}
