//! File dialogs, dropped files and pasted text, by way of `web/page/files.js`.

use std::path::Path;

use super::page;
pub use super::page::open_file;
use crate::platform::Arrival;

pub fn take_arrival() -> Option<Arrival> {
    page::take_arrival().map_err(|cause| cause.as_string().unwrap_or_default()).transpose()
}

pub fn save_file(name: &str, text: String) {
    page::save_file(name, &text);
}

/// The page sees drops itself, and they arrive like anything else.
pub fn read_dropped(_: &Path) -> Option<Arrival> {
    None
}

/// A browser gives up its clipboard only later, and perhaps after asking.
pub fn paste(_read_now: impl FnOnce() -> Option<String>) -> Option<Arrival> {
    page::paste();
    None
}
