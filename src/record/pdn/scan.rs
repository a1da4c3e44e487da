//! Splits a file into games, tags and turns, in one pass and without recursion.

use super::{
    error::{Cause, PdnError, at},
    raw_game::RawGame,
    score::Score,
};
use crate::{
    record::game_text::GameTextError,
    rules::{Side, Turn},
};

const MOST_TURNS: usize = 10_000;
const MOST_NESTING: usize = 64;
const MOST_TAGS: usize = 256;
const QUOTES: [char; 4] = ['"', '“', '”', '„'];
const DASHES: [char; 6] = ['-', '‐', '‑', '–', '—', '−'];
const CROSSES: [char; 4] = ['x', 'X', '×', ':'];

struct Scanner<'a> {
    rest: &'a str,
    line: usize,
    games: Vec<RawGame>,
    game: RawGame,
}

pub fn games(text: &str) -> Result<Vec<RawGame>, PdnError> {
    let mut scanner = Scanner { rest: text, line: 1, games: Vec::new(), game: RawGame::default() };
    loop {
        scanner.advance_to(scanner.rest.trim_start_matches(is_filler));
        match scanner.rest.chars().next() {
            None => break,
            Some('{') => scanner.skip_comment()?,
            Some('(') => scanner.skip_variation()?,
            Some(';' | '%') => scanner.skip_line(),
            Some('[') => scanner.read_tag()?,
            Some(_) => scanner.read_word()?,
        }
    }
    scanner.end_game();
    Ok(scanner.games)
}

/// What may stand between the parts and means nothing.
fn is_filler(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '.' | '…' | ',' | '!' | '?' | '\u{feff}' | '\u{200b}' | '\u{1a}' | '\0')
}

impl<'a> Scanner<'a> {
    fn advance_to(&mut self, rest: &'a str) {
        self.line += self.rest[..self.rest.len() - rest.len()].matches('\n').count();
        self.rest = rest;
    }

    fn end_game(&mut self) {
        let game = std::mem::take(&mut self.game);
        if !game.tags.is_empty() || !game.turns.is_empty() || game.fault.is_some() {
            self.games.push(game);
        }
    }

    fn skip_line(&mut self) {
        self.advance_to(self.rest.split_once('\n').map_or("", |(_, rest)| rest));
    }

    fn skip_comment(&mut self) -> Result<(), PdnError> {
        let (_, rest) =
            self.rest.split_once('}').ok_or_else(|| at(self.line, Cause::OpenComment))?;
        self.advance_to(rest);
        Ok(())
    }

    fn skip_variation(&mut self) -> Result<(), PdnError> {
        let (first_line, mut depth) = (self.line, 0);
        loop {
            self.advance_to(self.rest.trim_start_matches(|letter| !"(){;".contains(letter)));
            match self.rest.chars().next() {
                None => return Err(at(first_line, Cause::OpenVariation)),
                Some('{') => self.skip_comment()?,
                Some(';') => self.skip_line(),
                Some(bracket) => {
                    self.rest = &self.rest[1..];
                    depth = if bracket == '(' { depth + 1 } else { depth - 1 };
                }
            }
            if depth > MOST_NESTING {
                return Err(at(self.line, Cause::DeepVariations));
            } else if depth == 0 {
                return Ok(());
            }
        }
    }

    fn read_tag(&mut self) -> Result<(), PdnError> {
        let Some((name, value, rest)) = split_tag(&self.rest[1..]) else {
            return Err(at(self.line, Cause::MalformedTag));
        };
        let begins_again =
            self.game.tags.first().is_some_and(|(_, first, _)| first.eq_ignore_ascii_case(name));
        if begins_again || !self.game.turns.is_empty() {
            self.end_game();
        }
        if self.game.tags.len() == MOST_TAGS {
            return Err(at(self.line, Cause::TooManyTags));
        }
        self.game.tags.push((self.line, name.into(), value));
        self.rest = rest;
        Ok(())
    }

    fn read_word(&mut self) -> Result<(), PdnError> {
        if let Some((result, rest)) = split_result(self.rest) {
            self.game.result = Some((self.line, result));
            self.end_game();
            self.rest = rest;
        } else if self.game == RawGame::default() && is_title(self.rest) {
            self.skip_line();
        } else if let Some(rest) = strip_number(self.rest) {
            let is_first = self.rest.starts_with("1.") && !self.rest.starts_with("1..");
            if is_first && self.game.turns.len() > 1 {
                self.end_game();
            }
            self.rest = rest;
        } else {
            self.read_turn()?;
        }
        Ok(())
    }

    fn read_turn(&mut self) -> Result<(), PdnError> {
        let (text, rest) = split_turn(self.rest);
        let number = self.game.turns.len() + 1;
        let (line, written) = (self.line, &self.rest[..self.rest.len() - rest.len()]);
        let unreadable = |cause| {
            at(line, Cause::Turn(GameTextError::Unreadable { number, text: written.into(), cause }))
        };
        if self.game.fault_on_square.is_none() {
            self.game.fault_on_square = text.parse::<Turn>().err().map(unreadable);
        }
        match Turn::read(&text, None) {
            Ok(_) if number > MOST_TURNS => return Err(at(line, Cause::TooManyTurns)),
            Ok(turn) => self.game.turns.push((line, turn)),
            Err(cause) => _ = self.game.fault.get_or_insert_with(|| unreadable(cause)),
        }
        self.rest = rest;
        Ok(())
    }
}

fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(|letter: char| letter.is_whitespace() && letter != '\n')
}

/// The name, the value and what follows, given the text after `[`.
fn split_tag(text: &str) -> Option<(&str, String, &str)> {
    let text = skip_spaces(text);
    let (name, rest) =
        text.split_at(text.find(|letter: char| !letter.is_alphanumeric() && letter != '_')?);
    let rest = skip_spaces(rest);
    let is_straight = rest.starts_with('"');
    let (mut letters, mut value) = (rest.strip_prefix(QUOTES)?.chars(), String::new());
    loop {
        match letters.next().filter(|&letter| letter != '\n')? {
            '\\' => match letters.next()? {
                'n' => value.push('\n'),
                'r' => value.push('\r'),
                letter @ ('"' | '\\') => value.push(letter),
                '\n' => return None,
                letter => value.extend(['\\', letter]),
            },
            // Only a quote before the bracket closes it, since people forget to escape the others.
            letter if letter == '"' || (!is_straight && QUOTES.contains(&letter)) => {
                match skip_spaces(letters.as_str()).strip_prefix(']') {
                    Some(rest) => return Some((name, value, rest)),
                    None => value.push(letter),
                }
            }
            letter => value.push(letter),
        }
    }
}

/// A result, and what follows it. In draughts a win is also written 2-0.
pub fn split_result(text: &str) -> Option<(Score, &str)> {
    if let Some(rest) = text.strip_prefix('*') {
        return Some((Score::Open, rest));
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
        (2, 0) => Score::Won(Side::White),
        (0, 2) => Score::Won(Side::Black),
        (0, 0) => Score::Open,
        _ if white == black => Score::Drawn,
        _ => return None,
    };
    (!rest.starts_with(char::is_alphanumeric)).then_some((result, rest))
}

/// What follows a move number or an annotation such as `$3`.
fn strip_number(text: &str) -> Option<&str> {
    let digits = text.strip_prefix('$').unwrap_or(text);
    let rest = digits.trim_start_matches(|letter: char| letter.is_ascii_digit());
    (rest.len() < digits.len()
        && rest.chars().next().is_none_or(|next| is_filler(next) || "({$".contains(next)))
    .then_some(rest)
}

/// One turn in our own spelling, and what follows it. It always takes at least one character.
fn split_turn(mut rest: &str) -> (String, &str) {
    let mut text = String::new();
    while let Some(letter) = rest.chars().next() {
        let is_joint = |letter| DASHES.contains(&letter) || CROSSES.contains(&letter);
        let awaits_move = text.len() == 3 && text.starts_with(['H', 'h']);
        if letter.is_whitespace() && letter != '\n' {
            // Spaces belong to the turn only beside a joint.
            let after = skip_spaces(rest);
            if !text.ends_with(['-', 'x', ',']) && !after.starts_with(is_joint) {
                break;
            }
            rest = after;
            continue;
        } else if !text.is_empty()
            && (is_filler(letter) || "{(;[$*".contains(letter))
            && !(letter == ',' && awaits_move)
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

/// Whether the line that `text` starts with is a heading rather than turns.
fn is_title(text: &str) -> bool {
    let (line, below) = text.split_once('\n').unwrap_or((text, ""));
    let has_joint = |word: &str| {
        word.contains(|letter: char| letter.is_ascii_digit())
            && split_turn(word).0.contains(['-', 'x'])
    };
    // `Hi5` is far more likely a word than the huff of a last piece on i5.
    let is_turn = |word: &str| {
        let (text, _) = split_turn(word);
        text.parse::<Turn>().is_ok()
            || Turn::read(&text, None).is_ok_and(|it| it.origin().is_some())
    };
    let is_numbered = strip_number(line).is_some_and(|rest| rest.starts_with(['.', '…']));
    let stands_above_tags = below.trim_start().starts_with('[');
    // Anything that might be a mistyped turn is not passed over in silence.
    !is_numbered && !is_turn(line) && (stands_above_tags || !line.split(is_filler).any(has_joint))
}
