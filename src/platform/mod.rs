//! Everything that differs between the desktop and the browser, behind one interface.

#[cfg(not(target_arch = "wasm32"))]
mod native;

#[cfg(not(target_arch = "wasm32"))]
pub use native::*;

#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(target_arch = "wasm32")]
pub use web::*;

pub mod backend;
#[cfg(feature = "gui")]
mod incoming;
#[cfg(feature = "gui")]
mod share_result;
#[cfg(feature = "gui")]
mod text_image;
mod waker;

#[cfg(feature = "gui")]
pub use incoming::IncomingFile;
#[cfg(feature = "gui")]
pub use share_result::ShareResult;
#[cfg(feature = "gui")]
pub use text_image::TextImage;
pub use waker::{set_waker, wake};

/// Milliseconds since 1970.
pub fn now() -> u64 {
    web_time::SystemTime::now()
        .duration_since(web_time::UNIX_EPOCH)
        .map_or(0, |since| since.as_millis() as u64)
}

/// The date at that time in the player's time zone.
pub fn local_date(millis_since_1970: u64) -> jiff::civil::Date {
    let time = jiff::Timestamp::from_millisecond(millis_since_1970 as i64).unwrap_or_default();
    offset_at(time).to_datetime(time).date()
}

pub fn today() -> crate::record::Day {
    local_date(now()).into()
}

/// The largest file that is read. `web/page/files.js` has the same limit.
pub const MAX_FILE_BYTES: usize = 64 * 1024 * 1024;
