//! Keeps the app from using the processor while nothing changes.
//!
//! `sleep` puts Bevy in reactive mode, and `frames` skips the renderer after a pointer move that
//! changed nothing. So a system that animates must write `RequestRedraw` during `Update`, in every
//! frame until it ends. A system that waits sets the `WakeTimer`, and a background thread calls
//! `platform::wake`.

mod frames;
mod sleep;

use bevy::prelude::*;

pub use self::frames::FramePacing;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((sleep::plugin, frames::plugin));
}
