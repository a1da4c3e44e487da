//! Settings, the profile and games in storage. docs/formats.md describes what is kept, and how.

mod backup;
mod bookmark;
mod courier;
mod deleted;
mod filing;
mod format;
mod journal;
mod keeper;
mod library;
mod match_files;
mod restore_plan;
mod settings;
mod settings_file;
mod shelf;
mod study_files;
mod version_1;
mod version_4;

pub use backup::Backup;
pub use keeper::Store;
pub use library::{Library, Slot, StoredGame};
pub use restore_plan::RestorePreview;
pub use settings::{Coaching, Motion, Settings, Speed, Theme};
