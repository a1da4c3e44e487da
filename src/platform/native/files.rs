//! File dialogs, dropped files and pasted text. Whatever comes in waits in one inbox.

use std::{path::Path, sync::Mutex, thread};

use pollster::block_on;
use rfd::AsyncFileDialog;

use super::{disk::write_whole, system::read_file};
use crate::platform::{
    MOST_FILE_BYTES,
    arrival::{Arrival, FileFault},
    waker::wake,
};

static INBOX: Mutex<Vec<Arrival>> = Mutex::new(Vec::new());

pub fn take_arrival() -> Option<Arrival> {
    INBOX.lock().ok()?.pop()
}

fn deliver(arrival: Arrival) {
    if let Ok(mut inbox) = INBOX.lock() {
        inbox.push(arrival);
    }
    wake();
}

fn read(path: &Path) -> Arrival {
    read_file(path, MOST_FILE_BYTES).map_err(|error| FileFault::Unreadable {
        name: path.display().to_string(),
        detail: error.to_string(),
    })
}

/// `kinds` are the names of the dialog's filters, each with its extensions.
pub fn open_file(kinds: &[(String, &[&str])]) {
    let with_kind = |dialog: AsyncFileDialog, (name, extensions): &(String, &[&str])| {
        dialog.add_filter(name, extensions)
    };
    let dialog = kinds.iter().fold(AsyncFileDialog::new(), with_kind).pick_file();
    thread::spawn(|| block_on(dialog).map(|file| deliver(read(file.path()))));
}

pub fn save_file(name: &str, text: String) {
    let dialog = AsyncFileDialog::new().set_file_name(name).save_file();
    thread::spawn(move || {
        if let Some(file) = block_on(dialog)
            && let Err(error) = write_whole(file.path(), &text)
        {
            let (name, detail) = (file.path().display().to_string(), error.to_string());
            deliver(Err(FileFault::Unwritable { name, detail }));
        }
    });
}

pub fn read_dropped(path: &Path) -> Option<Arrival> {
    Some(read(path))
}

/// Here the clipboard can be read at once, by `read_now`.
pub fn paste(read_now: impl FnOnce() -> Option<String>) -> Option<Arrival> {
    Some(read_now().map(String::into_bytes).ok_or(FileFault::ClipboardEmpty))
}
