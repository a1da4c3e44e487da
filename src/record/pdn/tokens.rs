//! The tokens of PDN move text, in all accepted spellings: numbers, turns, signs and results.

use super::result::PdnResult;
use crate::rules::{Board, Side, Turn};

const DASHES: [char; 6] = ['-', '‐', '‑', '–', '—', '−'];
const CROSSES: [char; 4] = ['x', 'X', '×', ':'];
/// Annotation signs. `-` and `/` are part of a sign only next to one of these, as in `-/+`.
const SIGNS: [char; 18] =
    ['!', '?', '‼', '⁇', '⁉', '⁈', '+', '=', '±', '∓', '⩲', '⩱', '∞', '~', '#', '†', '‡', '□'];
const MAX_SIGN_LENGTH: usize = 4;

/// Characters that are ignored between tokens.
pub fn is_filler(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '.' | '…' | ',' | '\u{feff}' | '\u{200b}' | '\u{1a}')
}

pub fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(|letter: char| letter.is_whitespace() && letter != '\n')
}

fn is_separator(letter: char) -> bool {
    DASHES.contains(&letter) || CROSSES.contains(&letter)
}

fn starts_next_word(text: &str) -> bool {
    text.starts_with(|letter| is_filler(letter) || "{(;[$*".contains(letter))
        || strip_sign(text).is_some()
}

/// Splits off a leading result. Draughts programs also write a win as 2-0.
pub fn split_result(text: &str) -> Option<(PdnResult, &str)> {
    if let Some(rest) = text.strip_prefix('*') {
        return Some((PdnResult::Unfinished, rest));
    }
    fn half_points(text: &str) -> Option<(u8, &str)> {
        let forms = [("1/2", 1), ("½", 1), ("0.5", 1), ("0", 0), ("1", 2), ("2", 2)];
        forms.into_iter().find_map(|(form, points)| Some((points, text.strip_prefix(form)?)))
    }
    let (white, rest) = half_points(text)?;
    let (black, rest) = half_points(skip_spaces(
        skip_spaces(rest).strip_prefix(|letter| DASHES.contains(&letter) || letter == ':')?,
    ))?;
    let result = match (white, black) {
        (2, 0) => PdnResult::Won(Side::White),
        (0, 2) => PdnResult::Won(Side::Black),
        (0, 0) => PdnResult::Unfinished,
        _ if white == black => PdnResult::Drawn,
        _ => return None,
    };
    (!rest.starts_with(char::is_alphanumeric)).then_some((result, rest))
}

/// Strips a leading move number.
pub fn strip_number(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    (rest.len() < text.len() && (rest.is_empty() || starts_next_word(rest))).then_some(rest)
}

/// Whether `text` starts with the number of White's first move.
pub fn is_first_number(text: &str) -> bool {
    text.starts_with("1.") && !text.starts_with("1..")
}

/// Strips a leading sign such as `!?`, `+=` or `$3`.
pub fn strip_sign(text: &str) -> Option<&str> {
    if let Some(digits) = text.strip_prefix('$') {
        let rest = digits.trim_start_matches(|letter: char| letter.is_ascii_digit());
        return (rest.len() < digits.len()).then_some(rest);
    }
    let is_part = |it: &char| SIGNS.contains(it) || DASHES.contains(it) || *it == '/';
    let length = text.chars().take(MAX_SIGN_LENGTH).take_while(is_part).map(char::len_utf8).sum();
    let (sign, rest) = text.split_at(length);
    sign.contains(SIGNS).then_some(rest)
}

/// Splits off one turn, normalised to our notation. Always consumes at least one character.
pub fn split_turn(mut rest: &str) -> (String, &str) {
    let mut text = String::new();
    while let Some(letter) = rest.chars().next() {
        let awaits_move = text.len() == 3 && text.starts_with(['H', 'h']);
        let ends_in_point =
            matches!(text.as_bytes(), [_, .., b'a'..=b'i' | b'A'..=b'I', b'1'..=b'9']);
        if letter.is_whitespace() && letter != '\n' {
            // A space is part of the turn only next to a separator.
            let after = skip_spaces(rest);
            let meets_separator = after.starts_with(is_separator) && strip_sign(after).is_none();
            if !text.ends_with(['-', 'x', ',']) && !meets_separator {
                break;
            }
            rest = after;
            continue;
        } else if (!text.is_empty() && starts_next_word(rest) && !(letter == ',' && awaits_move))
            || (ends_in_point && split_result(rest).is_some())
        {
            break;
        }
        text.push(if DASHES.contains(&letter) {
            '-'
        } else if CROSSES.contains(&letter) {
            'x'
        } else {
            letter
        });
        rest = &rest[letter.len_utf8()..];
    }
    (text, rest)
}

/// Rewrites a turn without separators, such as `c2c3`, as jumps: `c2xc3`.
pub fn with_separators(text: &str) -> Option<String> {
    let (huff, movement) = match text.as_bytes() {
        [b'H' | b'h', column, b'1'..=b'9', rest @ ..] if column.is_ascii_alphabetic() => {
            (format!("{},", &text[..3]), rest.strip_prefix(b",").unwrap_or(rest))
        }
        movement => (String::new(), movement),
    };
    let (points @ [_, _, ..], []) = movement.as_chunks::<2>() else { return None };
    let is_point = |[column, row]: &[u8; 2]| column.is_ascii_alphabetic() && row.is_ascii_digit();
    let jumps = points.iter().flat_map(|&[column, row]| [b'x', column, row]).skip(1);
    points.iter().all(is_point).then(|| huff.chars().chain(jumps.map(char::from)).collect())
}

/// Whether a turn numbers its squares, as in `32-28`, like most other kinds of draughts.
pub fn uses_numbered_squares(text: &str) -> bool {
    let is_square = |part: &str| part.parse().is_ok_and(|number: u8| number > 0);
    text.contains(['-', 'x']) && text.split(['-', 'x']).all(is_square)
}

/// Whether `text` unmistakably starts with a move number or a turn.
pub fn starts_turns(text: &str) -> bool {
    let (word, _) = split_turn(text);
    let word = with_separators(&word).unwrap_or(word);
    // `Hi5` is far more likely a word than the huff of a last piece on i5.
    strip_number(text).is_some_and(|rest| rest.starts_with(['.', '…']))
        || Board::Square.parse_turn(&word).is_ok()
        || Turn::read(&word, None).is_ok_and(|turn| turn.origin().is_some())
}

/// Whether a line that does not start with a turn is a title. Scans the whole line.
pub fn is_title(text: &str) -> bool {
    let (line, below) = text.split_once('\n').unwrap_or((text, ""));
    // A line with a possibly mistyped turn must give an error, and not be skipped as a title.
    let might_be_turn = |word: &str| {
        let (text, _) = split_turn(word);
        word.contains(|letter: char| letter.is_ascii_digit())
            && (text.contains(['-', 'x'])
                || (text.starts_with(char::is_lowercase) && with_separators(&text).is_some()))
    };
    below.trim_start().starts_with('[') || !line.split(is_filler).any(might_be_turn)
}
