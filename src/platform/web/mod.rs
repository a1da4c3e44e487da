//! The browser side of the platform.

mod engine_link;
pub mod page;

pub use engine_link::EngineLink;
pub use page::prefers_reduced_motion;

/// Whether the program can close its own window.
pub const CAN_QUIT: bool = false;

/// A different number at every call and in every run.
pub fn fresh_seed() -> u64 {
    (page::random() * (1u64 << 53) as f64) as u64
}
