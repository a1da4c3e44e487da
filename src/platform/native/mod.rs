//! The desktop side of the platform.

mod disk;
#[cfg(feature = "gui")]
mod engine_link;
#[cfg(feature = "gui")]
pub mod files;
#[cfg(feature = "gui")]
pub mod sharing;
mod system;

pub use disk::{Disk, open_storage, write_export};
#[cfg(feature = "gui")]
pub use engine_link::EngineLink;
pub use system::*;
