//! Stores the settings, the profile and games. docs/formats.md describes the stored data.

mod backup;
mod current_game_file;
mod format;
mod library;
mod match_files;
mod migrations;
mod pending_save;
mod pending_saves;
mod profile_log;
mod recent_games;
mod restore_plan;
mod settings;
mod settings_file;
mod settings_json;
mod store;
mod study_files;
mod tombstone;
mod write_queue;

pub use backup::Backup;
pub use library::{Library, Slot, StoredGame};
pub use restore_plan::{LocalData, RestorePlan, RestorePreview};
pub use settings::{AnimationSpeed, Coaching, MotionPreference, Settings};
pub use store::{Loaded, Store};
