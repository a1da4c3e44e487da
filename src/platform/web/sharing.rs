//! The clipboard and the share sheet, through `web/page/sharing.js`. Only the desktop versions of
//! these functions use their closures.

use super::page;
pub use super::page::has_share_sheet;
use crate::platform::share_result::ShareResult;

pub fn copy(text: String, _write_now: impl FnOnce(&str)) {
    page::copy(&text);
}

/// Uses the share sheet if there is one, or else the clipboard.
pub fn send(text: String, _write_now: impl FnOnce(&str)) {
    page::send(&text);
}

pub fn take_share_result(_read_now: impl FnOnce() -> Option<String>) -> Option<ShareResult> {
    serde_json::from_str(&format!("\"{}\"", page::take_share_result()?)).ok()
}
