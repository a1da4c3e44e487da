//! The Bevy app. A file with systems has one `plugin` function that adds them.
//!
//! Each of these uses only those before it: `shared`, `input`, `board`, `audio`, `ui`, `access`, the systems
//! that carry things out, `plugins`, and `launch`.

pub mod access;
mod actions;
pub mod audio;
mod autoplay;
mod backup_reminder;
pub mod board;
mod computer;
mod files;
mod foundation;
mod input;
mod inspect;
mod launch;
mod pacing;
mod plugins;
pub mod shared;
mod sharing;
mod ui;

pub use self::{
    foundation::add_windowless_plugins, launch::run, pacing::Frames, plugins::add_game,
};
