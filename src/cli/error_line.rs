//! Formats an error as one line that is safe to print on a terminal.

use clap::error::{ContextKind, ContextValue, ErrorKind};

/// Escapes control characters and other unprintable characters, which a terminal would interpret.
pub fn printable(text: &str) -> String {
    // Leave these alone, or text that is already quoted would be escaped twice.
    const QUOTING: [char; 3] = ['"', '\'', '\\'];
    let escape = |part: &str| {
        let (words, quoting) = part.split_at(part.trim_end_matches(QUOTING).len());
        format!("{}{quoting}", words.escape_debug())
    };
    text.split_inclusive(QUOTING).map(escape).collect()
}

/// clap's message without its usage text.
pub fn one_line(mut error: clap::Error) -> String {
    if error.kind() == ErrorKind::InvalidUtf8 {
        return "an argument is not valid UTF-8".into();
    }
    escape_arguments(&mut error);
    let text = error.to_string();
    let is_advice =
        |line: &&str| line.starts_with("Usage:") || line.starts_with("For more information");
    let words = text.lines().take_while(|line| !is_advice(line)).flat_map(str::split_whitespace);
    words.skip_while(|&word| word == "error:").collect::<Vec<_>>().join(" ")
}

/// clap strips some control characters from its message, which would make a bad argument look
/// valid.
fn escape_arguments(error: &mut clap::Error) {
    use ContextKind::{InvalidArg, InvalidSubcommand, InvalidValue, Suggested};
    for kind in [InvalidArg, InvalidSubcommand, InvalidValue] {
        if let Some(ContextValue::String(given)) = error.get(kind)
            && let spelt = printable(given)
            && spelt != *given
        {
            error.insert(kind, ContextValue::String(spelt));
            // clap's suggestion repeats the argument unescaped.
            error.remove(Suggested);
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_what_is_unprintable_changes() {
        let plain = r#"Zoë's "C:\ষোল গুটি\u{7}…" is not 'x'"#;
        assert_eq!(super::printable(plain), plain);
        assert_eq!(super::printable("'\u{1b}[2J\"\r\n\u{202e}"), r#"'\u{1b}[2J"\r\n\u{202e}"#);
    }
}
