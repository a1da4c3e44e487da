//! The Bevy app. A file with systems has one `plugin` function that adds them, and `plugins.rs`
//! lists the plugins.
//!
//! Each of these modules uses only those before it: `shared`, `gameplay`, `input`, `board`, `audio`,
//! `ui`, `access`, the single-file plugins, `plugins`, `launch`.

pub mod access;
pub mod audio;
mod autoplay;
mod backup_reminder;
mod bevy_plugins;
pub mod board;
mod clip_recorder;
mod core_pipeline;
mod engine_client;
mod files;
pub mod gameplay;
mod input;
mod inspect;
mod launch;
mod notices;
mod pacing;
mod plugins;
mod resign_prompt;
pub mod shared;
mod sharing;
mod ui;

pub use self::{
    bevy_plugins::add_windowless_plugins, launch::run, pacing::FramePacing, plugins::add_game,
};
