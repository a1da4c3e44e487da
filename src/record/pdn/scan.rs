//! Splits a file into games, tags and turns, in one pass and without recursion.

use super::{
    cursor::Cursor,
    error::{Cause, PdnError, at},
    raw_game::{RawGame, RawTurn},
    score::Score,
    tag,
    words::{self, split_result, strip_number, strip_sign},
};
use crate::{
    record::{annotations::is_among, game_text::GameTextError},
    rules::Turn,
};

const MOST_GAMES: usize = 100_000;
const MOST_TURNS: usize = 10_000;
const MOST_TAGS: usize = 256;
const LONGEST_NAME: usize = 1000;

struct Scanner<'a> {
    at: Cursor<'a>,
    games: Vec<RawGame>,
    game: RawGame,
    /// Whether nothing stands between the last word and this one.
    is_glued: bool,
    is_first_on_line: bool,
    /// Whether the game's moves have numbers.
    is_numbered: bool,
    /// The line on which the last game ended.
    end_of_game: usize,
    /// A line that has been searched and is no title, so that a long one is searched only once.
    not_a_title: usize,
}

pub fn games(text: &str) -> Result<Vec<RawGame>, PdnError> {
    let mut scanner = Scanner {
        at: Cursor { rest: text, line: 1 },
        games: Vec::new(),
        game: RawGame::default(),
        is_glued: false,
        is_first_on_line: true,
        is_numbered: false,
        end_of_game: 0,
        not_a_title: 0,
    };
    while scanner.read_next()? {}
    scanner.end_game()?;
    // What is said after the last game is said of it.
    if let Some((last, remark)) = scanner.games.last_mut().zip(scanner.game.remarks.get(&0)) {
        last.add_remark(scanner.at.line, remark, false);
    }
    Ok(scanner.games)
}

impl Scanner<'_> {
    /// Returns whether there was anything left.
    fn read_next(&mut self) -> Result<bool, PdnError> {
        let before = self.at;
        self.at.skip_filler();
        let Cursor { rest, line } = self.at;
        (self.is_glued, self.is_first_on_line) =
            (rest.len() == before.rest.len(), line > before.line);
        if rest.is_empty() {
            return Ok(false);
        } else if let Some(aside) = self.at.take_aside()? {
            let follows_result = self.game.is_blank() && line == self.end_of_game;
            let last = self.games.last_mut().filter(|_| follows_result);
            last.unwrap_or(&mut self.game).add_remark(line, aside, false);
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
        } else if self.games.len() == MOST_GAMES {
            return Err(PdnError::TooManyGames);
        } else {
            self.games.push(std::mem::take(&mut self.game));
            (self.end_of_game, self.is_numbered) = (self.at.line, false);
        }
        Ok(())
    }

    fn read_tag(&mut self) -> Result<(), PdnError> {
        let (line, tag::Written { name, value, rest }) =
            (self.at.line, tag::split(&self.at.rest[1..]));
        let begins_again =
            self.game.tags.first().is_some_and(|(_, first, _)| first.eq_ignore_ascii_case(name));
        // A stray bracket among the turns must not cut their game short in silence.
        let is_meant_as_tag =
            value.is_some() || (self.is_first_on_line && name.starts_with(char::is_uppercase));
        if is_meant_as_tag && (begins_again || !self.game.turns.is_empty()) {
            self.end_game()?;
        }
        if self.game.tags.len() == MOST_TAGS {
            return Err(at(line, Cause::TooManyTags));
        }
        let is_too_long = |value: &str| value.chars().nth(LONGEST_NAME).is_some();
        let value = match value {
            None => Err(Cause::MalformedTag),
            Some(value) if is_among(&["White", "Black"], name) && is_too_long(value) => {
                Err(Cause::LongName)
            }
            Some(value) => Ok(value),
        };
        let value = value.map_err(|cause| self.game.spoil(at(line, cause))).unwrap_or_default();
        self.game.add_tag(line, name, value);
        self.at.rest = rest;
        Ok(())
    }

    fn read_word(&mut self) -> Result<(), PdnError> {
        let text = self.at.rest;
        if let Some((result, rest)) = split_result(text) {
            if text.starts_with('*') && self.goes_on_after_star() {
                self.read_sign(rest);
            } else {
                self.game.result = Some((self.at.line, result));
                self.end_game()?;
                self.at.rest = rest;
            }
        } else if self.game.is_blank() && self.is_at_title() {
            self.at.skip_line();
        } else if let Some(rest) = strip_sign(text) {
            self.read_sign(rest);
        } else if let Some(rest) = strip_number(text) {
            if words::is_first_number(text) && self.game.turns.len() > 1 {
                self.end_game()?;
            }
            (self.at.rest, self.is_numbered) = (rest, true);
        } else {
            self.read_turn()?;
        }
        Ok(())
    }

    fn is_at_title(&mut self) -> bool {
        let Cursor { rest, line } = self.at;
        if self.not_a_title == line || words::starts_turns(rest) {
            return false;
        }
        let is_title = words::is_title(rest);
        self.not_a_title = if is_title { 0 } else { line };
        is_title
    }

    /// `*` ends an unfinished game, and also marks a forced turn. What follows tells which.
    fn goes_on_after_star(&self) -> bool {
        let mut ahead = Cursor { rest: &self.at.rest[1..], ..self.at };
        let has_blank_line = ahead.skip_remarks();
        let (played, next) = (self.game.turns.len(), ahead.rest);
        let number = strip_number(next).map(|rest| &next[..next.len() - rest.len()]);
        if let Some(number) = number {
            ahead.advance_to(&next[number.len()..]);
            ahead.skip_remarks();
        }
        // What stands on a later line may be the next game's title.
        let turn_follows = words::starts_turns(ahead.rest)
            || (ahead.line == self.at.line
                && !ahead.rest.is_empty()
                && !ahead.rest.starts_with('['));
        let is_decided = |(_, result)| split_result(result).is_some_and(|it| it.0 != Score::Open);
        let expects_more = self.is_numbered || self.game.tag("Result").is_some_and(is_decided);
        played > 0
            && match number {
                _ if split_result(next).is_some() => !has_blank_line,
                Some("1") => played == 1 && (next.starts_with("1..") || next.starts_with("1…")),
                Some(_) => turn_follows && (self.is_glued || !has_blank_line),
                None => turn_follows && (self.is_glued || expects_more) && !has_blank_line,
            }
    }

    /// A sign that has no turn before it says nothing.
    fn read_sign(&mut self, rest: &str) {
        let (sign, rest) = self.at.rest.split_at(self.at.rest.len() - rest.len());
        if !self.game.turns.is_empty() {
            self.game.add_remark(self.at.line, sign, self.is_glued);
        }
        self.at.rest = rest;
    }

    fn read_turn(&mut self) -> Result<(), PdnError> {
        let (text, rest) = words::split_turn(self.at.rest);
        let (line, number) = (self.at.line, self.game.turns.len() + 1);
        let written = self.at.advance_to(rest);
        if number == 1 && words::is_between_numbers(&text) {
            self.game.spoil(at(line, Cause::OtherGame));
        }
        let joined = words::with_joints(&text);
        let (is_bare, text) = (joined.is_some(), joined.unwrap_or(text));
        let unreadable = |cause| {
            at(line, Cause::Turn(GameTextError::Unreadable { number, text: written.into(), cause }))
        };
        if self.game.fault_on_square.is_none() {
            self.game.fault_on_square = text.parse::<Turn>().err().map(unreadable);
        }
        match Turn::read(&text, None) {
            Ok(_) if number > MOST_TURNS => return Err(at(line, Cause::TooManyTurns)),
            Ok(turn) => self.game.turns.push(RawTurn { line, turn, is_bare }),
            Err(cause) => _ = self.game.fault.get_or_insert_with(|| unreadable(cause)),
        }
        Ok(())
    }
}
