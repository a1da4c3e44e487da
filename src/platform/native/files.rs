//! File dialogs, dropped files and pasted text. Whatever comes in waits in one inbox.

use std::{path::Path, sync::Mutex, thread};

use bevy::tasks::block_on;
use rfd::AsyncFileDialog;

use super::{read_game_file, storage::write_whole};
use crate::platform::{Arrival, wake};

static INBOX: Mutex<Vec<Arrival>> = Mutex::new(Vec::new());

pub fn take_arrival() -> Option<Arrival> {
    INBOX.lock().ok()?.pop()
}

fn deliver(arrival: Arrival) {
    INBOX.lock().into_iter().for_each(|mut inbox| inbox.push(arrival.clone()));
    wake();
}

fn read(path: &Path) -> Arrival {
    read_game_file(path).map_err(|error| format!("{} cannot be read: {error}", path.display()))
}

pub fn open_file() {
    let dialog = AsyncFileDialog::new()
        .add_filter("Games", &["pdn", "txt"])
        .add_filter("All files", &["*"])
        .pick_file();
    thread::spawn(|| block_on(dialog).map(|file| deliver(read(file.path()))));
}

pub fn save_file(name: &str, text: String) {
    let dialog = AsyncFileDialog::new().set_file_name(name).save_file();
    thread::spawn(move || {
        if let Some(file) = block_on(dialog)
            && let Err(error) = write_whole(file.path(), &text)
        {
            deliver(Err(format!("{} cannot be written: {error}", file.path().display())));
        }
    });
}

pub fn read_dropped(path: &Path) -> Option<Arrival> {
    Some(read(path))
}

/// Here the clipboard can be read at once, by `read_now`.
pub fn paste(read_now: impl FnOnce() -> Option<String>) -> Option<Arrival> {
    Some(read_now().map(String::into_bytes).ok_or("the clipboard has no text in it".into()))
}
