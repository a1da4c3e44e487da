//! The Bevy app. A file with systems has one `plugin` function that adds them.
//!
//! Each of these uses only those before it: `shared`, `input`, `board`, `audio`, `ui`, `access`, the systems
//! that carry things out, `plugins`, and `launch`.

pub mod access;
mod actions;
pub mod audio;
mod autoplay;
mod backup_reminder;
mod bevy_plugins;
pub mod board;
mod computer;
mod files;
mod input;
mod inspect;
mod launch;
mod pacing;
mod plugins;
pub mod shared;
mod sharing;
mod ui;

pub use self::{
    bevy_plugins::add_windowless_plugins, launch::run, pacing::FramePacing, plugins::add_game,
};
