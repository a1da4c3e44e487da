//! Reads and writes PDN tags, such as `[White "Zoë"]`.

use super::tokens::skip_spaces;
use crate::record::sanitize;

const QUOTES: [char; 4] = ['"', '“', '”', '„'];

/// A tag as written, and the text after it.
pub struct RawTag<'a> {
    pub name: &'a str,
    /// Still escaped. `None` if the tag is malformed.
    pub value: Option<&'a str>,
    pub rest: &'a str,
}

/// `text` starts after the `[`. A malformed tag extends to its `]` or to the end of the line.
pub fn split(text: &str) -> RawTag<'_> {
    let text = skip_spaces(text);
    let end = text.find(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let (name, rest) = text.split_at(end.unwrap_or(text.len()));
    let rest = skip_spaces(rest);
    let malformed = |ends: &[char]| {
        let rest = &rest[rest.find(ends).unwrap_or(rest.len())..];
        RawTag { name, value: None, rest: rest.strip_prefix(']').unwrap_or(rest) }
    };
    let Some(quoted) = rest.strip_prefix(QUOTES) else { return malformed(&[']', '\n']) };
    let is_quote = |letter| letter == '"' || (!rest.starts_with('"') && QUOTES.contains(&letter));
    let mut is_escaped = false;
    for (index, letter) in quoted.char_indices().take_while(|&(_, letter)| letter != '\n') {
        // Only a quote before `]` closes the value, since people forget to escape inner quotes.
        if is_quote(letter)
            && !(is_escaped && letter == '"')
            && let Some(rest) = skip_spaces(&quoted[index + letter.len_utf8()..]).strip_prefix(']')
        {
            return RawTag { name, value: Some(&quoted[..index]), rest };
        }
        is_escaped = letter == '\\' && !is_escaped;
    }
    malformed(&['\n'])
}

pub fn unescape(written: &str) -> String {
    let (mut letters, mut value) = (written.chars(), String::new());
    while let Some(letter) = letters.next() {
        match (letter == '\\').then(|| letters.next()).flatten() {
            None => value.push(letter),
            Some('n') => value.push('\n'),
            Some('r') => value.push('\r'),
            Some(escaped @ ('"' | '\\')) => value.push(escaped),
            Some(other) => value.extend([letter, other]),
        }
    }
    value
}

pub fn write(name: &str, value: &str) -> String {
    let escaped =
        value.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\r', "\\r");
    let (name, escaped) = (sanitize::single_line(name), sanitize::single_line(&escaped));
    format!("[{name} \"{}\"]\n", if escaped.is_empty() { "?" } else { &escaped })
}
