//! Decodes text files of unknown encoding.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The detector takes a top-level domain as a hint. Armenia's makes it expect Western and Cyrillic
/// code pages alike. With no hint, it reads Hélène as Czech and Saïd as Latvian.
const WESTERN_OR_CYRILLIC: &[u8] = b"am";

/// Uses the byte-order mark if there is one, or else guesses. Line endings become `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector.guess(Some(WESTERN_OR_CYRILLIC), Utf8Detection::Allow).decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}
