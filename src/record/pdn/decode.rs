//! Bytes to text, whatever editor saved them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The detector takes its expectations from a country's domain. This one has it expect Western and
/// Cyrillic code pages alike. With none, it takes Hélène for a Czech and Saïd for a Latvian.
const WESTERN_OR_CYRILLIC: &[u8] = b"am";

/// A byte-order mark decides the encoding, or else the detector does. Line endings become `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector.guess(Some(WESTERN_OR_CYRILLIC), Utf8Detection::Allow).decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}
