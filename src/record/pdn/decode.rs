//! Decodes text files of unknown encoding.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The detector takes a top-level domain as a hint. Armenia's makes it expect Western and Cyrillic
/// code pages alike. With no hint, it reads Hélène as Czech and Saïd as Latvian.
const WESTERN_OR_CYRILLIC: &[u8] = b"am";

/// Uses the byte-order mark if there is one, or else guesses. Line endings become `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The detector is slow, and learns nothing from words in ASCII.
    for word in bytes.split_inclusive(|byte| b" \n\"".contains(byte)).filter(|it| !it.is_ascii()) {
        detector.feed(word, false);
    }
    detector.feed(&[], true);
    let (text, ..) = detector.guess(Some(WESTERN_OR_CYRILLIC), Utf8Detection::Allow).decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}
