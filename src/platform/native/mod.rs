//! The desktop side of the platform.

mod engine_link;

use std::hash::{BuildHasher, RandomState};

pub use engine_link::EngineLink;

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
