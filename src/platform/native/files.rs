//! File dialogs, dropped files and pasted text on the desktop.

use std::{path::Path, sync::Mutex, thread};

use pollster::block_on;
use rfd::{AsyncFileDialog, FileHandle};

use super::{disk::write_export, system::read_file, wayland::uses_wayland};
use crate::platform::{
    MAX_FILE_BYTES,
    incoming::{FileError, IncomingFile},
    waker::wake,
};

static INBOX: Mutex<Vec<IncomingFile>> = Mutex::new(Vec::new());

pub fn take_incoming() -> Option<IncomingFile> {
    INBOX.lock().ok()?.pop()
}

fn push_incoming(incoming: IncomingFile) {
    if let Ok(mut inbox) = INBOX.lock() {
        inbox.push(incoming);
    }
    wake();
}

fn read(path: &Path) -> IncomingFile {
    read_file(path, MAX_FILE_BYTES).map_err(|error| FileError::Unreadable {
        name: path.display().to_string(),
        detail: error.to_string(),
    })
}

/// `kinds` are the names of the dialog's filters, each with its extensions.
pub fn open_file(kinds: &[(String, &[&str])]) {
    // macOS merges all filters and takes `*` literally, so a filter could not be switched off.
    let kinds = if cfg!(target_os = "macos") { &[] } else { kinds };
    let with_kind = |dialog: AsyncFileDialog, (name, extensions): &(String, &[&str])| {
        dialog.add_filter(name, extensions)
    };
    let dialog = kinds.iter().fold(AsyncFileDialog::new(), with_kind);
    show_dialog(|| dialog.pick_file(), |path| push_incoming(read(path)));
}

pub fn save_file(name: &str, contents: Vec<u8>) {
    let dialog = AsyncFileDialog::new().set_file_name(name);
    show_dialog(
        || dialog.save_file(),
        move |path| {
            if let Err(error) = write_export(path, contents) {
                let (name, detail) = (path.display().to_string(), error.to_string());
                push_incoming(Err(FileError::Unwritable { name, detail }));
            }
        },
    );
}

/// On macOS, `show` blocks on the main thread, which is waiting for the calling Bevy system. So
/// `show` itself must run on another thread.
fn show_dialog<Answer: Future<Output = Option<FileHandle>>>(
    show: impl FnOnce() -> Answer + Send + 'static,
    use_path: impl FnOnce(&Path) + Send + 'static,
) {
    thread::spawn(|| block_on(show()).map(|file| use_path(file.path())));
}

/// A desktop has no share sheet.
pub fn share_file(name: &str, contents: Vec<u8>) {
    save_file(name, contents);
}

pub fn prepare_clip(_name: &str, _gif: &[u8]) {}

pub fn can_share_clip() -> bool {
    false
}

pub fn share_clip() {}

/// A program that cargo has installed has no such file.
pub const CAN_OPEN_NOTICES: bool = false;

pub fn open_notices() {}

/// winit cannot receive drops under Wayland.
pub fn supports_file_drop() -> bool {
    !uses_wayland()
}

pub fn read_dropped(path: &Path) -> Option<IncomingFile> {
    Some(read(path))
}

/// The desktop clipboard can be read synchronously, with `read_now`.
pub fn paste(read_now: impl FnOnce() -> Option<String>) -> Option<IncomingFile> {
    let text = read_now().filter(|text| !text.trim().is_empty());
    Some(text.map(String::into_bytes).ok_or(FileError::ClipboardEmpty))
}

#[cfg(test)]
mod tests {
    use std::{future::ready, sync::mpsc};

    use super::*;

    #[test]
    fn a_dialog_is_not_shown_on_the_thread_that_asks_for_it() {
        let (sender, receiver) = mpsc::channel();
        show_dialog(move || ready(sender.send(thread::current().id()).ok().and(None)), |_| {});
        assert_ne!(receiver.recv().unwrap(), thread::current().id());
    }

    #[test]
    fn an_empty_clipboard_is_told_as_that() {
        for text in [None, Some(""), Some(" \n")] {
            assert_eq!(paste(|| text.map(String::from)), Some(Err(FileError::ClipboardEmpty)));
        }
    }
}
