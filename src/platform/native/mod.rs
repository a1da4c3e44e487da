//! The desktop side of the platform.

mod engine_link;
#[cfg(feature = "gui")]
pub mod files;
mod storage;

use std::{
    fs::File,
    hash::{BuildHasher, RandomState},
    io::{self, Read},
    path::Path,
};

pub use engine_link::EngineLink;
pub use storage::Storage;

/// Whether the program can close its own window.
pub const CAN_QUIT: bool = true;

/// A different number at every call and in every run.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0)
}

/// The windowing library has no way to ask the desktop.
pub fn prefers_reduced_motion() -> bool {
    false
}

/// Reads just enough of a file for the PDN reader to tell whether it is too large.
pub fn read_game_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(crate::record::pdn::MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Where the web version is. Only the web version knows that by itself.
pub fn site_address() -> Option<String> {
    None
}

/// A desktop has no address bar for a link to linger in.
pub fn forget_link() {}
