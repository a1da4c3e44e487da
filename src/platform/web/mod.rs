//! The browser side of the platform.

mod database;
mod engine_client;
#[cfg(feature = "gui")]
pub mod files;
pub mod page;
#[cfg(feature = "gui")]
pub mod sharing;

use std::{task::Poll, time::Duration};

pub use database::open_storage;
pub use engine_client::EngineClient;
use jiff::{Timestamp, tz::Offset};
pub use page::{clear_url_fragment, is_storage_persistent, prefers_reduced_motion, site_address};

use crate::text::FetchResult;

/// Whether the program can close its own window.
pub const CAN_QUIT: bool = false;

/// A different number at every call and in every run.
pub fn random_seed() -> u64 {
    (page::random() * (1u64 << 53) as f64) as u64
}

pub(super) fn offset_at(time: Timestamp) -> Offset {
    Offset::from_seconds(page::utc_offset(time.as_millisecond() as f64)).unwrap_or(Offset::UTC)
}

/// The first call starts the download. The page wakes the game when the download ends.
pub fn fetch_extra(name: &str) -> FetchResult {
    match page::take_extra(name) {
        Ok(None) => Poll::Pending,
        Ok(Some(bytes)) => Poll::Ready(Ok(bytes.into())),
        Err(thrown) => Poll::Ready(Err(thrown.as_string().unwrap_or_default())),
    }
}

/// Draws text with the browser's fonts. `size` is the font's, in pixels.
#[cfg(feature = "gui")]
pub fn draw_text(text: &str, size: u32) -> super::TextImage {
    let rgba = page::draw_text(text, size);
    let height = (super::TextImage::HEIGHT * size as f32) as usize;
    super::TextImage { width: rgba.len() / 4 / height, height, rgba }
}

pub fn wake_after(wait: Duration) {
    page::wake_after(wait.as_millis() as u32 + 1);
}
