//! Removes the invisible characters that a terminal would obey, or that reorder the text around them.

/// Unicode's `Bidi_Control` characters.
fn is_bidi_control(letter: char) -> bool {
    matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text that is copied from a right-to-left page often has these between its words.
pub fn strip_bidi_controls(text: &str) -> String {
    text.replace(is_bidi_control, "")
}

/// Drops direction codes, and turns each control character into a space.
pub fn single_line(text: &str) -> String {
    strip_bidi_controls(text).replace(char::is_control, " ")
}

/// Like [`single_line`], but keeps line breaks.
pub fn multiline(text: &str) -> String {
    Vec::from_iter(text.split('\n').map(single_line)).join("\n")
}
