//! The desktop side of the platform.

mod data_folder;
mod disk;
#[cfg(feature = "gui")]
mod engine_client;
mod extras;
#[cfg(feature = "gui")]
pub mod files;
#[cfg(feature = "gui")]
pub mod sharing;
mod system;
#[cfg(feature = "gui")]
mod system_text;
#[cfg(feature = "gui")]
pub mod terminal;
#[cfg(feature = "gui")]
mod wayland;

pub use data_folder::data_folder;
pub use disk::{DiskStorage, open_storage, write_export};
#[cfg(feature = "gui")]
pub use engine_client::EngineClient;
pub use extras::fetch_extra;
pub use system::*;
#[cfg(feature = "gui")]
pub use system_text::draw_text;
#[cfg(feature = "gui")]
pub use wayland::uses_wayland;
