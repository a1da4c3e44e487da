//! File dialogs, dropped files and pasted text, through `web/page/files.js`.

use std::path::Path;

use super::page;
pub use super::page::{can_share_clip, open_notices, prepare_clip, share_clip};
use crate::platform::incoming::IncomingFile;

pub const CAN_OPEN_NOTICES: bool = true;

pub fn take_incoming() -> Option<IncomingFile> {
    page::take_incoming().map_or_else(|thrown| page::read_thrown(thrown).map(Err), |it| it.map(Ok))
}

/// Ignores the filters, because phones disable file types that they do not know.
pub fn open_file(_kinds: &[(String, &[&str])]) {
    page::open_file();
}

pub fn save_file(name: &str, contents: Vec<u8>) {
    page::save_file(name, &contents);
}

/// Uses the share sheet if it accepts files, or else downloads the file.
pub fn share_file(name: &str, contents: Vec<u8>) {
    page::share_file(name, &contents);
}

pub fn supports_file_drop() -> bool {
    true
}

/// The page handles drops itself, and delivers them through [`take_incoming`].
pub fn read_dropped(_: &Path) -> Option<IncomingFile> {
    None
}

/// Browsers read the clipboard asynchronously, so the text arrives through [`take_incoming`].
pub fn paste(_read_now: impl FnOnce() -> Option<String>) -> Option<IncomingFile> {
    page::paste();
    None
}
