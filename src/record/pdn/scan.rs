//! Splits a file into games, tags and turns, in one pass and without recursion.

use super::{
    cursor::PdnCursor,
    error::{PdnError, PdnErrorKind, error_at},
    raw_game::{RawGame, RawTurn},
    result::PdnResult,
    tag,
    tokens::{self, split_result, strip_number, strip_sign},
};
use crate::{
    record::{annotations::contains_tag, game_text::GameTextError},
    rules::{Board, Turn},
};

const MAX_GAMES: usize = 100_000;
const MAX_TURNS: usize = 10_000;
const MAX_TAGS: usize = 256;
const MAX_NAME_LENGTH: usize = 1000;

struct Scanner<'a> {
    cursor: PdnCursor<'a>,
    games: Vec<RawGame>,
    game: RawGame,
    /// Whether the current token directly follows the previous one, with no filler.
    is_adjacent: bool,
    is_first_on_line: bool,
    /// Whether the game's moves have numbers.
    is_numbered: bool,
    /// The line on which the previous game ended.
    end_of_game: usize,
    /// The last line found not to be a title, so that a long line is searched only once.
    not_a_title: usize,
}

pub fn games(text: &str) -> Result<Vec<RawGame>, PdnError> {
    let mut scanner = Scanner {
        cursor: PdnCursor { rest: text, line: 1 },
        games: Vec::new(),
        game: RawGame::default(),
        is_adjacent: false,
        is_first_on_line: true,
        is_numbered: false,
        end_of_game: 0,
        not_a_title: 0,
    };
    while scanner.read_next()? {}
    scanner.end_game()?;
    // A comment after the last game belongs to that game.
    if let Some((last, comment)) = scanner.games.last_mut().zip(scanner.game.comments.get(&0)) {
        last.add_comment(scanner.cursor.line, comment, false);
    }
    Ok(scanner.games)
}

impl Scanner<'_> {
    /// Reads one token. Returns `false` at the end of the text.
    fn read_next(&mut self) -> Result<bool, PdnError> {
        let before = self.cursor;
        self.cursor.skip_filler();
        let PdnCursor { rest, line } = self.cursor;
        self.is_adjacent = rest.len() == before.rest.len();
        self.is_first_on_line = line > before.line;
        if rest.is_empty() {
            return Ok(false);
        } else if let Some(comment) = self.cursor.take_comment_or_variation()? {
            let follows_result = self.game.is_blank() && line == self.end_of_game;
            let last = if follows_result { self.games.last_mut() } else { None };
            last.unwrap_or(&mut self.game).add_comment(line, comment, false);
        } else if rest.starts_with('[') {
            self.read_tag()?;
        } else {
            self.read_word()?;
        }
        Ok(true)
    }

    fn end_game(&mut self) -> Result<(), PdnError> {
        if self.game.is_blank() {
            self.game.result = None;
        } else if self.games.len() == MAX_GAMES {
            return Err(PdnError::TooManyGames);
        } else {
            self.games.push(std::mem::take(&mut self.game));
            self.end_of_game = self.cursor.line;
            self.is_numbered = false;
        }
        Ok(())
    }

    fn read_tag(&mut self) -> Result<(), PdnError> {
        let line = self.cursor.line;
        let tag::RawTag { name, value, rest } = tag::split(&self.cursor.rest[1..]);
        let begins_again =
            self.game.tags.first().is_some_and(|(_, first, _)| first.eq_ignore_ascii_case(name));
        // A stray bracket among the turns must be an error, and not silently end the game.
        let is_meant_as_tag =
            value.is_some() || (self.is_first_on_line && name.starts_with(char::is_uppercase));
        if is_meant_as_tag && (begins_again || !self.game.turns.is_empty()) {
            self.end_game()?;
        }
        if self.game.tags.len() == MAX_TAGS {
            return Err(error_at(line, PdnErrorKind::TooManyTags));
        }
        let is_too_long = |value: &str| value.chars().nth(MAX_NAME_LENGTH).is_some();
        let value = match value {
            None => Err(PdnErrorKind::MalformedTag),
            Some(value) if contains_tag(&["White", "Black"], name) && is_too_long(value) => {
                Err(PdnErrorKind::LongName)
            }
            Some(value) => Ok(value),
        };
        let value =
            value.map_err(|cause| self.game.set_error(error_at(line, cause))).unwrap_or_default();
        self.game.add_tag(line, name, value);
        self.cursor.rest = rest;
        Ok(())
    }

    fn read_word(&mut self) -> Result<(), PdnError> {
        let text = self.cursor.rest;
        if let Some((result, rest)) = split_result(text) {
            if text.starts_with('*') && self.continues_after_asterisk() {
                self.read_sign(rest);
            } else {
                self.game.result = Some((self.cursor.line, result));
                self.end_game()?;
                self.cursor.rest = rest;
            }
        } else if self.game.is_blank() && self.is_at_title() {
            self.cursor.skip_line();
        } else if let Some(rest) = strip_sign(text) {
            self.read_sign(rest);
        } else if let Some(rest) = strip_number(text) {
            if tokens::is_first_number(text) && self.game.turns.len() > 1 {
                self.end_game()?;
            }
            self.cursor.rest = rest;
            self.is_numbered = true;
        } else {
            self.read_turn()?;
        }
        Ok(())
    }

    fn is_at_title(&mut self) -> bool {
        let PdnCursor { rest, line } = self.cursor;
        if self.not_a_title == line || tokens::starts_turns(rest) {
            return false;
        }
        let is_title = tokens::is_title(rest);
        self.not_a_title = if is_title { 0 } else { line };
        is_title
    }

    /// `*` either ends an unfinished game or marks a forced turn. Looks ahead to tell which.
    fn continues_after_asterisk(&self) -> bool {
        let mut ahead = PdnCursor { rest: &self.cursor.rest[1..], ..self.cursor };
        let has_blank_line = ahead.skip_annotations();
        let played = self.game.turns.len();
        let next = ahead.rest;
        let number = strip_number(next).map(|rest| &next[..next.len() - rest.len()]);
        if let Some(number) = number {
            ahead.advance_to(&next[number.len()..]);
            ahead.skip_annotations();
        }
        // Text on a later line may be the next game's title.
        let turn_follows = tokens::starts_turns(ahead.rest)
            || (ahead.line == self.cursor.line
                && !ahead.rest.is_empty()
                && !ahead.rest.starts_with('['));
        let is_decided =
            |(_, result)| split_result(result).is_some_and(|it| it.0 != PdnResult::Unfinished);
        let expects_more = self.is_numbered || self.game.tag("Result").is_some_and(is_decided);
        played > 0
            && match number {
                _ if split_result(next).is_some() => !has_blank_line,
                Some("1") => played == 1 && (next.starts_with("1..") || next.starts_with("1…")),
                Some(_) => turn_follows && (self.is_adjacent || !has_blank_line),
                None => turn_follows && (self.is_adjacent || expects_more) && !has_blank_line,
            }
    }

    /// A sign before the first turn is dropped.
    fn read_sign(&mut self, rest: &str) {
        let (sign, rest) = self.cursor.rest.split_at(self.cursor.rest.len() - rest.len());
        if !self.game.turns.is_empty() {
            self.game.add_comment(self.cursor.line, sign, self.is_adjacent);
        }
        self.cursor.rest = rest;
    }

    fn read_turn(&mut self) -> Result<(), PdnError> {
        let (text, rest) = tokens::split_turn(self.cursor.rest);
        let line = self.cursor.line;
        let number = self.game.turns.len() + 1;
        let written = self.cursor.advance_to(rest);
        if number == 1 && tokens::uses_numbered_squares(&text) {
            self.game.set_error(error_at(line, PdnErrorKind::OtherGame));
        }
        let joined = tokens::with_separators(&text);
        let lacks_separators = joined.is_some();
        let text = joined.unwrap_or(text);
        let unreadable = |cause| {
            error_at(
                line,
                PdnErrorKind::Turn(GameTextError::Unreadable {
                    number,
                    text: written.into(),
                    cause,
                }),
            )
        };
        if self.game.error_on_square.is_none() {
            self.game.error_on_square = Board::Square.parse_turn(&text).err().map(unreadable);
        }
        match Turn::read(&text, None) {
            Ok(_) if number > MAX_TURNS => return Err(error_at(line, PdnErrorKind::TooManyTurns)),
            Ok(turn) => self.game.turns.push(RawTurn { line, turn, lacks_separators }),
            Err(cause) => _ = self.game.error.get_or_insert_with(|| unreadable(cause)),
        }
        Ok(())
    }
}
