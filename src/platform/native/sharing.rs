//! Text that goes out by the clipboard. The clipboard reports no failure, so it is read back.

use std::{
    sync::Mutex,
    time::{Duration, Instant},
};

use super::system::wake_after;
use crate::platform::delivery::Delivery;

/// Under Wayland, new text is there only once the compositor has answered.
const PATIENCE: Duration = Duration::from_millis(500);
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

static UNCONFIRMED: Mutex<Option<(String, Instant)>> = Mutex::new(None);

pub fn has_share_sheet() -> bool {
    false
}

pub fn copy(text: String, write_now: impl FnOnce(&str)) {
    write_now(&text);
    if let Ok(mut unconfirmed) = UNCONFIRMED.lock() {
        *unconfirmed = Some((text, Instant::now()));
    }
}

pub fn send(text: String, write_now: impl FnOnce(&str)) {
    copy(text, write_now);
}

pub fn take_delivery(read_now: impl FnOnce() -> Option<String>) -> Option<Delivery> {
    let mut unconfirmed = UNCONFIRMED.lock().ok()?;
    let (text, since) = unconfirmed.take()?;
    if read_now().is_some_and(|found| found == text) {
        Some(Delivery::Copied)
    } else if since.elapsed() > PATIENCE {
        Some(Delivery::Refused)
    } else {
        *unconfirmed = Some((text, since));
        wake_after(BETWEEN_LOOKS);
        None
    }
}
