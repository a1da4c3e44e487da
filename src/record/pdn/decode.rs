//! Bytes to text, whatever editor saved them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The detector takes its expectations from a country's domain. This one has it expect Western and
/// Cyrillic code pages alike. With none, it takes Hélène for a Czech and Saïd for a Latvian.
const WESTERN_OR_CYRILLIC: &[u8] = b"am";

/// Every kind of line ending becomes `\n`. Zeros go, since they are no part of any text.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector.guess(Some(WESTERN_OR_CYRILLIC), Utf8Detection::Allow).decode(bytes);
    text.replace('\0', "").replace("\r\n", "\n").replace('\r', "\n")
}
