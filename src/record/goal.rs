//! A goal that ends a game before the rules would. The rules' own endings still apply.

use serde::{Deserialize, Serialize};

use super::codec::{self, StoredSide};
use crate::rules::{
    Game, Outcome, PointSet, Position, Side,
    kernel::{Bits, State},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    /// The side that has the goal.
    #[serde(with = "StoredSide")]
    pub side: Side,
    pub aim: Aim,
    /// What the other side wins by doing first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub threat: Option<Aim>,
    /// How many moves `side` has, or has to hold out for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moves: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// Win by the rules.
    Win,
    /// Catch up, or draw by the rules.
    Draw,
    /// Last until the moves have run out.
    HoldOut,
    /// Take this many pieces. Huffs count.
    Take(usize),
    /// Begin a turn with as many pieces as the other side.
    CatchUp,
    /// Crown a man. The game must start without kings on the far row.
    Crown,
    /// Bring a piece to one of these points.
    Reach(#[serde(with = "codec::points")] PointSet),
}

impl Goal {
    /// Each side that has an aim, with that aim.
    pub fn aims(self) -> impl Iterator<Item = (Side, Aim)> {
        let threat = self.threat.map(|threat| (self.side.opponent(), threat));
        [(self.side, self.aim)].into_iter().chain(threat)
    }

    /// Whether a draw by the rules meets the goal.
    pub fn is_met_by_draw(self) -> bool {
        matches!(self.aim, Aim::Draw | Aim::HoldOut)
    }

    /// Whether `game` has ended as the goal asks.
    pub fn is_met_in(self, game: &Game) -> bool {
        let winner = game.outcome().map(Outcome::winner);
        winner.is_some_and(|winner| winner.map_or(self.is_met_by_draw(), |side| side == self.side))
    }

    /// How many moves are left after this many turns of a game from `start`.
    pub fn moves_left(self, start: &Position, turns: usize) -> Option<usize> {
        let made = (turns + usize::from(start.side_to_move() == self.side)) / 2;
        Some(self.moves?.saturating_sub(made))
    }

    /// Who has won by the goal, if `state` stands after this many turns of a game from `start`.
    pub fn winner(self, start: &Position, state: &State, turns: usize) -> Option<Side> {
        if let Some((side, _)) = self.aims().find(|&(side, aim)| aim.is_met(side, start, state)) {
            return Some(side);
        }
        let awaits_reply = matches!(self.aim, Aim::HoldOut | Aim::CatchUp | Aim::Draw)
            && state.side_to_move() != self.side;
        if awaits_reply || self.moves_left(start, turns)? > 0 {
            None
        } else if self.aim == Aim::HoldOut {
            Some(self.side)
        } else {
            Some(self.side.opponent())
        }
    }

    /// Ends `game` if the goal has decided it. Call this after each turn.
    pub fn adjudicate(self, game: &mut Game) {
        let turns = game.history().len();
        if let Some(winner) = self.winner(game.start(), game.position().state(), turns) {
            // A game that the rules have ended keeps that result.
            let _ = game.adjudicate(winner);
        }
    }
}

impl Aim {
    pub fn is_met(self, side: Side, start: &Position, state: &State) -> bool {
        match self {
            Self::Win | Self::HoldOut => false,
            Self::CatchUp | Self::Draw if state.side_to_move() != side => false,
            _ => self.remaining(side, start, state) == 0,
        }
    }

    /// The pieces that `side` has still to take, or the steps of its nearest piece if nothing were
    /// in the way.
    pub fn remaining(self, side: Side, start: &Position, state: &State) -> usize {
        let enemies = state.pieces(side.opponent()).len();
        match self {
            Self::HoldOut => 0,
            Self::Win => enemies,
            Self::Take(count) => {
                count.saturating_sub(start.pieces(side.opponent()).len() - enemies)
            }
            Self::CatchUp | Self::Draw => enemies.saturating_sub(state.pieces(side).len()),
            Self::Crown => steps_between(state, state.geometry().far_row(side), side),
            Self::Reach(points) => steps_between(state, state.geometry().bits_of(points), side),
        }
    }

    /// The points that `side` is heading for.
    pub fn points(self, side: Side, start: &Position) -> PointSet {
        match self {
            Self::Crown => start.board().far_row(side),
            Self::Reach(points) => points & start.board().points(),
            _ => PointSet::EMPTY,
        }
    }
}

fn steps_between(state: &State, points: Bits, side: Side) -> usize {
    let mut reached = points;
    let mut steps = 0;
    while !reached.intersects(state.pieces(side)) {
        let wider = reached | state.geometry().shifts.neighbours(reached);
        if wider == reached {
            break;
        }
        reached = wider;
        steps += 1;
    }
    steps
}
