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
        let before = self.at.rest.len();
        self.at.skip_filler();
        self.is_glued = self.at.rest.len() == before;
        let Cursor { rest, line } = self.at;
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
            self.end_of_game = self.at.line;
        }
        Ok(())
    }

    fn read_tag(&mut self) -> Result<(), PdnError> {
        let (line, tag::Written { name, value, rest }) =
            (self.at.line, tag::split(&self.at.rest[1..]));
        let begins_again =
            self.game.tags.first().is_some_and(|(_, first, _)| first.eq_ignore_ascii_case(name));
        if begins_again || !self.game.turns.is_empty() {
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
            self.at.rest = rest;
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
        let mut has_blank_line = false;
        loop {
            let line = ahead.line;
            ahead.skip_filler();
            has_blank_line |= ahead.line > line + 1;
            match strip_sign(ahead.rest) {
                Some(rest) => ahead.rest = rest,
                None if matches!(ahead.take_aside(), Ok(Some(_))) => {}
                None => break,
            }
        }
        let (played, next) = (self.game.turns.len(), ahead.rest);
        let number = strip_number(next).filter(|rest| rest.starts_with(['.', '…']));
        let number = number.map(|rest| next[..next.len() - rest.len()].parse::<usize>());
        played > 0
            && match (split_result(next), number) {
                (Some((result, _)), _) => self.is_glued || result != Score::Open,
                (_, Some(Ok(1))) => played == 1 && !words::is_first_number(next),
                (_, Some(_)) => self.is_glued || !has_blank_line,
                _ => self.is_glued && !has_blank_line && words::starts_turns(next),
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
