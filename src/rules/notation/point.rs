//! `a1` to `e5`.

use std::{fmt, str::FromStr};

use super::quote;
use crate::rules::Point;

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
}

impl FromStr for Point {
    type Err = PointError;

    fn from_str(text: &str) -> Result<Self, PointError> {
        let text = text.trim();
        match text.as_bytes() {
            [] => Err(PointError::Missing),
            [letter, digits @ ..]
                if letter.is_ascii_alphabetic()
                    && !digits.is_empty()
                    && digits.iter().all(u8::is_ascii_digit) =>
            {
                Point::new(letter.to_ascii_lowercase() - b'a', digits[0].wrapping_sub(b'1'))
                    .filter(|_| digits.len() == 1)
                    .ok_or_else(|| PointError::OffBoard(quote(text)))
            }
            _ => Err(PointError::Malformed(quote(text))),
        }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), self.row() + 1)
    }
}
