//! Settings, the profile and games in storage. docs/formats.md describes what is kept, and how.

mod backup;
mod current_game_file;
mod format;
mod library;
mod match_files;
mod pending_save;
mod pending_saves;
mod profile_log;
mod restore_plan;
mod settings;
mod settings_file;
mod store;
mod study_files;
mod tombstone;
mod version_1;
mod version_4;
mod write_queue;

pub use backup::Backup;
pub use library::{Library, Slot, StoredGame};
pub use restore_plan::RestorePreview;
pub use settings::{AnimationSpeed, Coaching, MotionPreference, Settings, Theme};
pub use store::Store;
