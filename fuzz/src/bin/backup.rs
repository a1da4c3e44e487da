//! A backup is restored, and everything in it is opened.

#![no_main]

use alquerque_fuzz::{house_with, receive, use_everything};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut house = house_with([]);
    receive(&mut house, bytes);
    use_everything(&mut house);
});
