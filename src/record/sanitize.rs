//! Removes control characters, which a terminal would obey, and bidi controls, which reorder text.

/// Unicode's `Bidi_Control` characters.
fn is_bidi_control(letter: char) -> bool {
    matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text copied from a right-to-left page often contains bidi controls.
pub fn strip_bidi_controls(text: &str) -> String {
    text.replace(is_bidi_control, "")
}

/// Strips bidi controls, and replaces each other control character with a space.
pub fn single_line(text: &str) -> String {
    strip_bidi_controls(text).replace(char::is_control, " ")
}

/// Like [`single_line`], but keeps line breaks.
pub fn multiline(text: &str) -> String {
    Vec::from_iter(text.split('\n').map(single_line)).join("\n")
}
