//! `c2-c3`, `a1xa3xa5`, `Hd3,c4xc2` and `Hd3`.

use std::{fmt, str::FromStr};

use super::{PointError, strip_tag};
use crate::rules::{PIECES_PER_SIDE, Point, Turn};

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
}

impl FromStr for Turn {
    type Err = TurnError;

    fn from_str(text: &str) -> Result<Self, TurnError> {
        match (text.split_once(','), strip_tag(text, 'H')) {
            (Some((huff, movement)), _) => {
                let offender = strip_tag(huff, 'H').ok_or(TurnError::Malformed)?.parse()?;
                Ok(parse_movement(movement)?.with_huff(Some(offender)))
            }
            // `h2-h3` is a move off the board, not a huff.
            (None, Some(offender)) if !offender.starts_with(|c: char| c.is_ascii_digit()) => {
                match offender.parse() {
                    Err(PointError::Malformed(_)) => Err(TurnError::Malformed),
                    offender => Ok(Turn::huff_alone(offender?)),
                }
            }
            (None, _) => parse_movement(text),
        }
    }
}

fn parse_movement(text: &str) -> Result<Turn, TurnError> {
    const JUMP: [char; 2] = ['x', 'X'];
    match (text.split_once('-'), text.split_once(JUMP)) {
        (None, None) => Err(TurnError::Malformed),
        (Some(_), Some(_)) => Err(TurnError::StepAndJump),
        (Some((_, to)), None) if to.contains('-') => Err(TurnError::LongStep),
        (Some((from, to)), None) => Ok(Turn::step(from.parse()?, to.parse()?)),
        (None, Some((origin, landings))) => {
            landings.split(JUMP).try_fold(Turn::chain_from(origin.parse()?), |turn, landing| {
                let landing: Point = landing.parse()?;
                let has_room = turn.jumps() < PIECES_PER_SIDE;
                has_room.then(|| turn.then_jump(landing)).ok_or(TurnError::LongChain)
            })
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
