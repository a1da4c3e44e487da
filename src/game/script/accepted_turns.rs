//! Which turns a step of a lesson or a puzzle accepts.

use std::{ops::ControlFlow, str::FromStr};

use crate::rules::{Point, Position, Report, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::game) enum AcceptedTurns {
    Exactly(Turn),
    /// `any`
    Any,
    /// `takes 3`: that many jumps, or more.
    Takes(usize),
    /// `crowns`
    Crowns,
    /// `huffs`
    Huffs,
    /// `saves d2`: that piece moves, and leaves nothing to jump.
    Saves(Point),
}

impl AcceptedTurns {
    pub fn accepts(&self, position: &Position, turn: Turn) -> bool {
        let report = || Report::new(position, turn);
        match *self {
            Self::Exactly(expected) => expected == turn,
            Self::Any => true,
            Self::Takes(count) => turn.jumps() >= count,
            Self::Crowns => report().is_ok_and(|it| it.crowned()),
            Self::Huffs => turn.huff().is_some(),
            Self::Saves(point) => {
                turn.origin() == Some(point)
                    && report().is_ok_and(|it| it.position().jumpers().is_empty())
            }
        }
    }

    /// One of the accepted turns.
    pub fn example(&self, position: &Position) -> Option<Turn> {
        if let Self::Exactly(turn) = *self {
            return Some(turn);
        }
        let found = position.try_for_each_turn(|turn| {
            if self.accepts(position, turn) {
                ControlFlow::Break(turn)
            } else {
                ControlFlow::Continue(())
            }
        });
        found.break_value()
    }
}

impl FromStr for AcceptedTurns {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let accepted = match text.split_once(' ').unwrap_or((text, "")) {
            ("any", "") => Some(Self::Any),
            ("crowns", "") => Some(Self::Crowns),
            ("huffs", "") => Some(Self::Huffs),
            ("takes", count) => count.parse().ok().map(Self::Takes),
            ("saves", point) => Point::read(point, None).ok().map(Self::Saves),
            _ => Turn::read(text, None).ok().map(Self::Exactly),
        };
        accepted.ok_or_else(|| format!("{text} is neither a turn nor a goal"))
    }
}
