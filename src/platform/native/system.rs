//! Small operating system services: randomness, time zone, timers and reading files.

use std::{
    fs::File,
    hash::{BuildHasher, RandomState},
    io::{self, Read},
    path::Path,
    thread,
    time::Duration,
};

use jiff::{
    Timestamp,
    tz::{Offset, TimeZone},
};

use crate::platform::waker::wake;

/// Whether the program can close its own window.
pub const CAN_QUIT: bool = true;

/// A different number at every call and in every run.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(0)
}

pub(in crate::platform) fn offset_at(time: Timestamp) -> Offset {
    TimeZone::system().to_offset(time)
}

pub fn wake_after(wait: Duration) {
    thread::spawn(move || {
        thread::sleep(wait);
        wake();
    });
}

/// winit cannot query this preference.
pub fn prefers_reduced_motion() -> bool {
    false
}

/// Reads at most one byte past the limit, which is enough to tell that a file is too large.
pub(crate) fn read_file(path: &Path, max_bytes: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(max_bytes as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The web version's address, if `ALQUERQUE_SITE` was set at build time.
pub fn site_address() -> Option<String> {
    option_env!("ALQUERQUE_SITE").map(str::trim).filter(|it| !it.is_empty()).map(String::from)
}

pub fn is_storage_persistent() -> bool {
    true
}

/// The desktop has no address bar.
pub fn clear_url_fragment() {}
