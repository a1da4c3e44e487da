//! Parsing and formatting. Parsers ignore letter case, and spaces around the parts.

mod point;
mod position;
mod rule_set;
mod turn;

pub use point::PointError;
pub use rule_set::RuleSetError;
pub use turn::TurnError;

/// Quotes, escapes and shortens user input, so that it is safe in a one-line message.
pub(crate) fn quote(text: &str) -> String {
    const LONGEST: usize = 48;
    let shown: String = text.chars().take(LONGEST).collect();
    let ellipsis = if shown.len() < text.len() { "…" } else { "" };
    format!("\"{}{ellipsis}\"", shown.escape_debug())
}

/// What follows the letter `tag`, in either case, if `text` starts with it.
fn strip_tag(text: &str, tag: char) -> Option<&str> {
    text.trim().strip_prefix(|letter: char| letter.eq_ignore_ascii_case(&tag)).map(str::trim)
}

/// Implements `Debug` through `Display`, for types whose notation is easier to read than their
/// fields.
macro_rules! debug_as_display {
    ($($type:ty),*) => {$(
        impl std::fmt::Debug for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }
    )*};
}

debug_as_display!(super::Point, super::Turn, super::Position);
