//! Copies text to the clipboard. The clipboard reports no errors, so the text is read back.

use std::{
    sync::Mutex,
    time::{Duration, Instant},
};

use super::system::wake_after;
use crate::platform::share_result::ShareResult;

/// Under Wayland, copied text can be read back only after the compositor has answered.
const CONFIRM_TIMEOUT: Duration = Duration::from_millis(500);
const POLL_INTERVAL: Duration = Duration::from_millis(50);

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

pub fn take_share_result(read_now: impl FnOnce() -> Option<String>) -> Option<ShareResult> {
    let mut unconfirmed = UNCONFIRMED.lock().ok()?;
    let (text, since) = unconfirmed.take()?;
    if read_now().is_some_and(|found| found == text) {
        Some(ShareResult::Copied)
    } else if since.elapsed() > CONFIRM_TIMEOUT {
        Some(ShareResult::Refused)
    } else {
        *unconfirmed = Some((text, since));
        wake_after(POLL_INTERVAL);
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_counts_only_once_the_clipboard_holds_it() {
        let outcome = |held: Option<&str>| {
            copy("new".into(), |_| {});
            loop {
                match take_share_result(|| held.map(String::from)) {
                    Some(result) => break result,
                    None => std::thread::sleep(POLL_INTERVAL),
                }
            }
        };
        let outcomes = [Some("new"), Some("old"), None].map(outcome);
        assert_eq!(outcomes, [ShareResult::Copied, ShareResult::Refused, ShareResult::Refused]);
        assert_eq!(take_share_result(|| Some("new".into())), None);
    }
}
