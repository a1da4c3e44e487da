//! A backup is restored, and everything in it is opened.

#![no_main]

use alquerque_fuzz::{receive, start_with, use_everything};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut data = start_with([]);
    receive(&mut data, bytes);
    use_everything(&mut data);
});
