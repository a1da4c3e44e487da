//! Settings, the profile and games in storage. docs/formats.md describes what is kept, and how.

mod backup;
mod bookmark;
mod courier;
mod filing;
mod format;
mod journal;
mod keeper;
mod library;
mod settings;
mod settings_file;
mod shelf;
mod version_1;

pub use backup::Backup;
pub use keeper::Store;
pub use library::{Library, Slot, StoredGame};
pub use settings::{Coaching, Motion, Settings, Speed, Theme};
