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
    #[error("{0} is off the board, which runs from a1 to e5")]
    OffBoard(String),
    #[error("{0} is not a point, such as c3")]
    Malformed(String),
    /// As [`Self::OffBoard`] is for the square.
    #[error("{0} is not a point of this board")]
    NotOnBoard(String),
}

/// Reads a point of the square.
impl FromStr for Point {
    type Err = PointError;

    fn from_str(text: &str) -> Result<Self, PointError> {
        Board::Square.parse_point(text)
    }
}

impl Board {
    /// Reads the name of one of its points.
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

    /// Without a board, any name will do that a board could have.
    pub(crate) fn read(text: &str, board: Option<Board>) -> Result<Self, PointError> {
        let text = text.trim();
        match text.as_bytes() {
            [] => Err(PointError::Missing),
            [letter, digits @ ..]
                if letter.is_ascii_alphabetic()
                    && !digits.is_empty()
                    && digits.iter().all(u8::is_ascii_digit) =>
            {
                Self::from_coordinates(
                    letter.to_ascii_lowercase() - b'a',
                    digits[0].wrapping_sub(b'1'),
                )
                .filter(|&point| board.is_none_or(|board| board.points().contains(point)))
                .filter(|_| digits.len() == 1)
                .ok_or_else(|| PointError::off(board, text))
            }
            _ => Err(PointError::Malformed(quote(text))),
        }
    }
}

impl PointError {
    pub(in crate::rules) fn off(board: Option<Board>, name: &str) -> Self {
        match board {
            Some(Board::Square) => Self::OffBoard(quote(name)),
            _ => Self::NotOnBoard(quote(name)),
        }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.digit())
    }
}
