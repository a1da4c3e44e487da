//! Lets the app sleep whenever nothing moves, and draw only when something has.

mod frames;
mod sleep;

use bevy::prelude::*;

pub use self::frames::FramePacing;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((sleep::plugin, frames::plugin));
}
