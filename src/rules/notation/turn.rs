//! `c2-c3`, `a1xa3xa5`, `Hd3,c4xc2` and `Hd3`.

use std::{fmt, str::FromStr};

use super::{PointError, strip_tag};
use crate::rules::{Board, MAX_PIECES_PER_SIDE, PIECES_PER_SIDE, Point, Turn};

/// Why a text is not a turn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it all")]
pub enum TurnError {
    #[error("a turn is written like c2-c3, a1xa3xa5 or Hd3,c4xc2")]
    Malformed,
    #[error(transparent)]
    Point(#[from] PointError),
    #[error("a step has exactly two points; jumps are written with x, as in a1xa3xa5")]
    LongStep,
    #[error("a turn is one step or a chain of jumps, never both")]
    StepAndJump,
    #[error("a chain has 12 jumps at most")]
    LongChain,
    /// As [`Self::LongChain`] is for the armies of twelve.
    #[error("a chain has {0} jumps at most")]
    LongerThanArmy(usize),
}

/// Reads a turn on the square.
impl FromStr for Turn {
    type Err = TurnError;

    fn from_str(text: &str) -> Result<Self, TurnError> {
        Board::Square.parse_turn(text)
    }
}

impl Board {
    /// Reads a turn on this board.
    ///
    /// ```
    /// use alquerque::rules::Board;
    ///
    /// assert_eq!(Board::Peralikatuma.parse_turn("h4xf6xd8")?.jumps(), 2);
    /// assert!(Board::SholoGuti.parse_turn("h4xf6xd8").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse_turn(self, text: &str) -> Result<Turn, TurnError> {
        Turn::read(text, Some(self))
    }
}

impl Turn {
    /// Without a board, any points will do that a board could have.
    pub(crate) fn read(text: &str, board: Option<Board>) -> Result<Self, TurnError> {
        match (text.split_once(','), strip_tag(text, 'H')) {
            (Some((huff, movement)), _) => {
                let offender = strip_tag(huff, 'H').ok_or(TurnError::Malformed)?;
                let offender = Point::read(offender, board)?;
                Ok(read_movement(movement, board)?.with_huff(Some(offender)))
            }
            // `h2-h3` is a move in column h, not a huff.
            (None, Some(offender)) if !offender.starts_with(|c: char| c.is_ascii_digit()) => {
                match Point::read(offender, board) {
                    Err(PointError::Malformed(_)) => Err(TurnError::Malformed),
                    offender => Ok(Self::huff_alone(offender?)),
                }
            }
            (None, _) => read_movement(text, board),
        }
    }
}

fn read_movement(text: &str, board: Option<Board>) -> Result<Turn, TurnError> {
    const JUMP: [char; 2] = ['x', 'X'];
    let point = |text| Point::read(text, board);
    let longest = board.map_or(MAX_PIECES_PER_SIDE, Board::pieces_per_side);
    match (text.split_once('-'), text.split_once(JUMP)) {
        (None, None) => Err(TurnError::Malformed),
        (Some(_), Some(_)) => Err(TurnError::StepAndJump),
        (Some((_, to)), None) if to.contains('-') => Err(TurnError::LongStep),
        (Some((from, to)), None) => Ok(Turn::step(point(from)?, point(to)?)),
        (None, Some((origin, landings))) => landings.split(JUMP).try_fold(
            Turn::chain_from(point(origin)?),
            |turn, landing| match (point(landing)?, turn.jumps() < longest) {
                (landing, true) => Ok(turn.then_jump(landing)),
                _ if longest == PIECES_PER_SIDE => Err(TurnError::LongChain),
                _ => Err(TurnError::LongerThanArmy(longest)),
            },
        ),
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(offender) = self.huff() {
            write!(f, "H{offender}{}", if self.origin().is_some() { "," } else { "" })?;
        }
        if let Some(origin) = self.origin() {
            write!(f, "{origin}")?;
        }
        let joint = if self.jumps() > 0 { 'x' } else { '-' };
        self.landings().try_for_each(|landing| write!(f, "{joint}{landing}"))
    }
}
