//! Finds the parts of a text that need the system's fonts.

use unicode_segmentation::UnicodeSegmentation;

use super::typeface;

/// Keeps a part's picture within the size of a texture.
const MAX_CLUSTERS: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextPart<'a> {
    OwnFonts(&'a str),
    /// Text that has to be shaped as a whole.
    SystemFonts(&'a str),
}

/// Whether none of our fonts has this letter. `is_loaded` asks those that have been loaded.
pub fn is_missing(letter: char, is_loaded: impl FnOnce(char) -> bool) -> bool {
    !letter.is_ascii()
        && !letter.is_whitespace()
        && !typeface::is_in_an_extra_font(letter)
        && !is_loaded(letter)
}

pub fn split(text: &str, is_missing: impl Fn(char) -> bool) -> Vec<TextPart<'_>> {
    let clusters = text.grapheme_indices(true);
    let clusters = Vec::from_iter(clusters.map(|(at, it)| (at, it, it.chars().any(&is_missing))));
    let mut parts = Vec::new();
    for run in clusters.chunk_by(|a, b| a.2 == b.2 && (!a.2 || (may_join(a.1) && may_join(b.1)))) {
        let needs_system = run[0].2;
        for chunk in run.chunks(if needs_system { MAX_CLUSTERS } else { run.len() }) {
            let start = chunk[0].0;
            let part = &text[start..][..chunk.iter().map(|it| it.1.len()).sum()];
            parts.push(if needs_system {
                TextPart::SystemFonts(part)
            } else {
                TextPart::OwnFonts(part)
            });
        }
    }
    parts
}

/// Emoji and the scripts of East Asia are drawn a character at a time, so that each picture is
/// either coloured or not, and serves many words.
fn may_join(cluster: &str) -> bool {
    cluster.starts_with(|it: char| {
        it.is_alphabetic() && !matches!(it, '\u{2e80}'..='\u{a4cf}' | '\u{ac00}'..='\u{d7ff}')
    })
}

#[cfg(test)]
mod tests {
    use super::{TextPart::*, *};

    fn parts(text: &str) -> Vec<TextPart<'_>> {
        split(text, |letter| is_missing(letter, |it| it < '\u{250}'))
    }

    #[test]
    fn a_word_stays_whole_only_where_its_letters_join() {
        assert_eq!(parts("Zoë Ἑλένη"), [OwnFonts("Zoë Ἑλένη")]);
        assert_eq!(parts("李明 wins"), [SystemFonts("李"), SystemFonts("明"), OwnFonts(" wins")]);
        assert_eq!(parts("प्रिया👩‍👧"), [SystemFonts("प्रिया"), SystemFonts("👩‍👧")]);
        assert_eq!(parts("a1️⃣"), [OwnFonts("a"), SystemFonts("1️⃣")]);
        assert_eq!(parts(&"ก".repeat(30)).len(), 3);
    }
}
