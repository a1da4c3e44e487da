//! File dialogs, dropped files and pasted text, by way of `web/page/files.js`.

use std::path::Path;

use super::page;
use crate::platform::incoming::IncomingFile;

pub fn take_incoming() -> Option<IncomingFile> {
    page::take_incoming().map_or_else(|thrown| page::read_thrown(thrown).map(Err), |it| it.map(Ok))
}

/// Phones grey out the kinds of file that they do not know, so every kind is offered.
pub fn open_file(_kinds: &[(String, &[&str])]) {
    page::open_file();
}

pub fn save_file(name: &str, text: String) {
    page::save_file(name, &text);
}

/// By the share sheet, where that takes files, and else as a download.
pub fn share_file(name: &str, text: String) {
    page::share_file(name, &text);
}

pub fn supports_file_drop() -> bool {
    true
}

/// The page sees drops itself, and they arrive like anything else.
pub fn read_dropped(_: &Path) -> Option<IncomingFile> {
    None
}

/// A browser gives up its clipboard only later, and perhaps after asking.
pub fn paste(_read_now: impl FnOnce() -> Option<String>) -> Option<IncomingFile> {
    page::paste();
    None
}
