//! The browser side of the platform.

mod engine_link;
pub mod files;
pub mod page;
mod storage;

pub use engine_link::EngineLink;
pub use page::{forget_link, prefers_reduced_motion, site_address};
pub use storage::Storage;

/// Whether the program can close its own window.
pub const CAN_QUIT: bool = false;

/// A different number at every call and in every run.
pub fn fresh_seed() -> u64 {
    (page::random() * (1u64 << 53) as f64) as u64
}
