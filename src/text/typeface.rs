//! The fonts for Greek, Arabic and rarer Cyrillic letters. The web build downloads each on first
//! use.

use std::ops::RangeInclusive;

#[derive(Debug, PartialEq, Eq)]
pub struct Typeface {
    /// A file in `assets/fonts/extra`.
    pub file: &'static str,
    pub is_for_headings: bool,
    letters: &'static [RangeInclusive<char>],
}

static EXTRA: [Typeface; 3] = [
    Typeface {
        file: "NotoSans.ttf",
        is_for_headings: false,
        letters: &['\u{370}'..='\u{3ff}', '\u{460}'..='\u{52f}', '\u{1f00}'..='\u{1fff}'],
    },
    Typeface {
        file: "NotoSansArabic.ttf",
        is_for_headings: false,
        letters: &['\u{600}'..='\u{6ff}'],
    },
    Typeface {
        file: "ElMessiri.ttf",
        is_for_headings: true,
        letters: &[
            '\u{60c}'..='\u{60c}',
            '\u{61b}'..='\u{61b}',
            '\u{61f}'..='\u{63a}',
            '\u{640}'..='\u{652}',
        ],
    },
];

impl Typeface {
    fn has(&self, letter: char) -> bool {
        self.letters.iter().any(|range| range.contains(&letter))
    }
}

pub fn is_in_an_extra_font(letter: char) -> bool {
    EXTRA.iter().any(|face| face.has(letter))
}

pub fn needed_for(text: &str) -> impl Iterator<Item = &'static Typeface> {
    EXTRA.iter().filter(|face| !text.is_ascii() && text.chars().any(|letter| face.has(letter)))
}

/// Whether the heading font has all of an Arabic-script word. It lacks some Persian letters, and
/// letters from two fonts would not join.
pub fn suits_headings(word: &str) -> bool {
    needed_for(word).all(|face| !face.is_for_headings || word.chars().all(|it| face.has(it)))
}
