//! Each line is a link, and one player opens them in turn.

#![no_main]

use alquerque::record::link;
use alquerque_fuzz::{receive, start_with, use_everything};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut data = start_with([]);
    for line in text.lines().take(4) {
        if let Ok(Some(record)) = link::read(line) {
            let again = link::read(&link::write("", &record)).unwrap().unwrap();
            assert_eq!((again.game, again.outcome), (record.game, record.outcome));
            receive(&mut data, line.as_bytes());
        }
    }
    use_everything(&mut data);
});
