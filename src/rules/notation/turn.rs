//! `c2-c3`, `a1xa3xa5`, `Hd3,c4xc2` and `Hd3`.

use std::{fmt, str::FromStr};

use super::{PointError, strip_tag};
use crate::rules::{Board, MAX_PIECES_PER_SIDE, Point, Turn};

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
    /// The most jumps that a chain can have: one for each enemy piece.
    #[error("a chain has {0} jumps at most")]
    LongChain(usize),
}

/// Reads a turn of any board, so that every turn parses back from its own text.
impl FromStr for Turn {
    type Err = TurnError;

    fn from_str(text: &str) -> Result<Self, TurnError> {
        Self::read(text, None)
    }
}

impl Board {
    /// Reads a turn, and checks its points and the length of its chain against this board.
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
    /// Without a board, accepts any points from `a1` to `i9`, and the longest chain of any board.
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
        (None, Some((origin, landings))) => {
            let mut turn = Turn::chain_from(point(origin)?);
            for landing in landings.split(JUMP) {
                let landing = point(landing)?;
                if turn.jumps() == longest {
                    return Err(TurnError::LongChain(longest));
                }
                turn = turn.then_jump(landing);
            }
            Ok(turn)
        }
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
