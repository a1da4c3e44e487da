//! The input is stored under every kind of key at once, and then opened.

#![no_main]

use alquerque_fuzz::{start_with, use_everything};

const KEYS: [&str; 5] = ["settings", "current", "games/a", "playing/b", "profile/c"];

libfuzzer_sys::fuzz_target!(|text: &str| {
    use_everything(&mut start_with(KEYS.map(|key| (key.into(), text.into()))));
});
