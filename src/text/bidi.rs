//! Reorders bidirectional text into visual order. egui shapes an Arabic word and draws its letters
//! from the right, but places words and everything else from the left.

use std::ops::Range;

use serde::Deserialize;
use unicode_bidi::{BidiClass, BidiInfo, Level, ParagraphInfo, bidi_class};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TextDirection {
    Ltr,
    Rtl,
}

/// Text that egui can draw in one call: a right-to-left word, a sign beside one, or a run of
/// left-to-right text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextRun {
    pub text: String,
    /// The run's byte offset in the whole text.
    pub offset: usize,
    pub direction: TextDirection,
}

#[derive(Default)]
pub struct BidiLayout {
    /// Lines from the top, each with its runs from the left.
    pub lines: Vec<Vec<TextRun>>,
    pub breaks_a_word: bool,
}

pub fn has_rtl_letters(text: &str) -> bool {
    !text.is_ascii() && text.chars().any(is_rtl_letter)
}

pub fn needs_arranging(text: &str) -> bool {
    !text.is_ascii()
        && text.chars().any(|it| is_rtl_letter(it) || is_bidi_control(it) || is_arabic(it))
}

/// Wraps `text` in Unicode isolates. Its own bidi controls are stripped, since they could end the
/// isolation.
pub(super) fn isolate(text: &str) -> String {
    if text.is_empty() {
        String::new()
    } else {
        format!("\u{2068}{}\u{2069}", strip_bidi_controls(text))
    }
}

pub fn strip_bidi_controls(text: &str) -> String {
    text.replace(is_bidi_control, "")
}

/// Wraps the text, and then reorders each line. Without a `direction`, the first letter decides.
pub fn arrange(
    text: &str,
    direction: Option<TextDirection>,
    width: f32,
    measure: impl Fn(&str) -> f32,
) -> BidiLayout {
    let level =
        direction.map(|it| if it == TextDirection::Rtl { Level::rtl() } else { Level::ltr() });
    let info = BidiInfo::new(text, level);
    let mut layout = BidiLayout::default();
    for paragraph in &info.paragraphs {
        let whole = paragraph.range.clone();
        let measure = |text: &str| measure(&strip_bidi_controls(text));
        let (starts, breaks_a_word) = wrap(&text[whole.clone()], width, measure);
        layout.breaks_a_word |= breaks_a_word;
        let ends = starts.iter().skip(1).copied().chain([whole.len()]);
        for (start, end) in starts.iter().map(|it| whole.start + it).zip(ends) {
            let length = text[start..whole.start + end].trim_end().len();
            layout.lines.push(reorder(&info, paragraph, start..start + length));
        }
    }
    layout
}

/// Returns the offset of each line, and whether a word was too long for one line.
fn wrap(text: &str, width: f32, measure: impl Fn(&str) -> f32) -> (Vec<usize>, bool) {
    let mut starts = vec![0];
    let mut offset = 0;
    let mut taken = 0.0;
    let mut breaks_a_word = false;
    let mut place = |part: &str, length: f32, gap: f32| {
        if taken > 0.0 && length > 0.0 && taken + length > width {
            starts.push(offset);
            taken = 0.0;
        }
        offset += part.len();
        taken += length + gap;
    };
    let space = measure(" ");
    for word in text.split_inclusive(' ') {
        let length = measure(word.trim_end());
        if length <= width {
            place(word, length, space);
        } else {
            breaks_a_word = true;
            word.split_inclusive(|_| true).for_each(|letter| place(letter, measure(letter), 0.0));
        }
    }
    (starts, breaks_a_word)
}

fn reorder(info: &BidiInfo, paragraph: &ParagraphInfo, line: Range<usize>) -> Vec<TextRun> {
    if line.is_empty() {
        return Vec::new();
    }
    let (levels, runs) = info.visual_runs(paragraph, line);
    let split_run = |run: Range<usize>| {
        let direction =
            if levels[run.start].is_rtl() { TextDirection::Rtl } else { TextDirection::Ltr };
        let mut text_runs: Vec<TextRun> = Vec::new();
        for (index, letter) in
            info.text[run.clone()].char_indices().filter(|it| !is_bidi_control(it.1))
        {
            let letter = if direction == TextDirection::Rtl { mirrored(letter) } else { letter };
            match text_runs.last_mut().filter(|text_run| text_run.can_append(letter)) {
                Some(text_run) => text_run.text.push(letter),
                None => text_runs.push(TextRun {
                    text: letter.into(),
                    offset: run.start + index,
                    direction,
                }),
            }
        }
        if direction == TextDirection::Rtl {
            text_runs.reverse();
        }
        text_runs
    };
    runs.into_iter().flat_map(split_run).collect()
}

impl TextRun {
    fn can_append(&self, letter: char) -> bool {
        let is_combining = matches!(bidi_class(letter), BidiClass::NSM | BidiClass::BN);
        match self.direction {
            _ if is_combining => true,
            TextDirection::Rtl => self.text.starts_with(is_rtl_letter) && is_rtl_letter(letter),
            // Arabic digits run from the left, but egui would draw a run of them from the right.
            TextDirection::Ltr => !self.text.starts_with(is_arabic) && !is_arabic(letter),
        }
    }
}

fn is_rtl_letter(letter: char) -> bool {
    matches!(bidi_class(letter), BidiClass::R | BidiClass::AL)
}

fn is_arabic(letter: char) -> bool {
    ('\u{600}'..='\u{6ff}').contains(&letter)
}

fn is_bidi_control(letter: char) -> bool {
    matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn mirrored(sign: char) -> char {
    const PAIRS: [[char; 2]; 5] = [['(', ')'], ['[', ']'], ['{', '}'], ['<', '>'], ['«', '»']];
    let partner = |&[open, close]: &[char; 2]| {
        (sign == open).then_some(close).or((sign == close).then_some(open))
    };
    PAIRS.iter().find_map(partner).unwrap_or(sign)
}
