//! A column's letter and a row's number: `c3`.

use std::{fmt, str::FromStr};

use super::quote;
use crate::rules::{Board, Point};

/// Why a text is not a point.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it all")]
pub enum PointError {
    #[error("a point is missing")]
    Missing,
    /// The quoted name, and the board that lacks it. Without a board, the name is beyond `i9`.
    #[error("{0} {reason}", reason = not_on_board_reason(*.1))]
    NotOnBoard(String, Option<Board>),
    #[error("{0} is not a point, such as c3")]
    Malformed(String),
}

/// The square is the only board whose points can be given as a range.
const fn not_on_board_reason(board: Option<Board>) -> &'static str {
    match board {
        Some(Board::Square) => "is off the board, which runs from a1 to e5",
        _ => "is not a point of this board",
    }
}

/// Reads a point of any board: any name from `a1` to `i9`.
impl FromStr for Point {
    type Err = PointError;

    fn from_str(text: &str) -> Result<Self, PointError> {
        Self::read(text, None)
    }
}

impl Board {
    /// Reads a point, and checks that it is on this board.
    pub fn parse_point(self, text: &str) -> Result<Point, PointError> {
        Point::read(text, Some(self))
    }
}

impl Point {
    pub(crate) fn letter(self) -> char {
        char::from(b'a' + self.column())
    }

    pub(crate) fn digit(self) -> char {
        char::from(b'1' + self.row())
    }

    /// Without a board, accepts any name from `a1` to `i9`.
    pub(crate) fn read(text: &str, board: Option<Board>) -> Result<Self, PointError> {
        let text = text.trim();
        match text.as_bytes() {
            [] => Err(PointError::Missing),
            [letter, digits @ ..]
                if letter.is_ascii_alphabetic()
                    && !digits.is_empty()
                    && digits.iter().all(u8::is_ascii_digit) =>
            {
                let column = letter.to_ascii_lowercase() - b'a';
                let point = match digits {
                    [digit] => Self::from_coordinates(column, digit.wrapping_sub(b'1')),
                    _ => None,
                };
                point
                    .filter(|&point| board.is_none_or(|board| board.points().contains(point)))
                    .ok_or_else(|| PointError::NotOnBoard(quote(text), board))
            }
            _ => Err(PointError::Malformed(quote(text))),
        }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.digit())
    }
}
