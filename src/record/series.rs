//! A match: games between the same two players, with colours alternating.

use serde::{Deserialize, Serialize};

use crate::rules::{Game, Side};

const POINTS_FOR_WIN: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// The most points from this many games.
    BestOf(u8),
    FirstTo(u8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    goal: Goal,
    /// The points from each earlier game, of whoever now has White and whoever now has Black.
    earlier: Vec<[u8; 2]>,
}

impl Series {
    pub fn new(goal: Goal) -> Self {
        Self { goal, earlier: Vec::new() }
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The number of the game on the board, from 1.
    pub fn game_number(&self) -> usize {
        self.earlier.len() + 1
    }

    /// The points from each game, with `current` last if it is over.
    pub fn games(&self, current: &Game) -> Vec<[u8; 2]> {
        let latest = current.outcome().map(|outcome| {
            let points = |side| POINTS_FOR_WIN as u8 + current.position().pieces(side).len() as u8;
            Side::BOTH.map(|side| if outcome.winner() == Some(side) { points(side) } else { 0 })
        });
        self.earlier.iter().copied().chain(latest).collect()
    }

    pub fn totals(&self, current: &Game) -> [u32; 2] {
        [0, 1]
            .map(|player| self.games(current).iter().map(|points| u32::from(points[player])).sum())
    }

    pub fn is_decided(&self, current: &Game) -> bool {
        let [white, black] = self.totals(current);
        match self.goal {
            Goal::FirstTo(points) => white.max(black) >= points.into(),
            Goal::BestOf(games) => {
                let to_play = usize::from(games).saturating_sub(self.games(current).len()) as u32;
                let army = current.start().board().pieces_per_side() as u32;
                to_play == 0 || white.abs_diff(black) > to_play * (POINTS_FOR_WIN + army)
            }
        }
    }

    /// Whether a game has been scored and the match is still open.
    pub fn is_mid_match(&self, current: &Game) -> bool {
        !self.games(current).is_empty() && !self.is_decided(current)
    }

    /// The match as it stands for the next game, or a new match if this one cannot go on.
    pub(crate) fn after(&self, current: &Game) -> Self {
        if current.outcome().is_none() || self.is_decided(current) {
            return Self::new(self.goal);
        }
        Self {
            goal: self.goal,
            earlier: self.games(current).into_iter().map(|[white, black]| [black, white]).collect(),
        }
    }
}
