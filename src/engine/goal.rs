//! Playing for a goal, or against one.

use super::{Engine, evaluation::inputs::total_distance, score::MAN};
use crate::{
    record::{Aim, Goal},
    rules::{Game, Position, Side, Turn, kernel::State},
};

/// What a step towards the goal's points is worth, and a capture beyond the piece itself.
const STEP: i32 = 2 * MAN / 5;
const CAPTURE: i32 = MAN / 2;
/// What it is worth to a side that needs captures to have its pieces one step nearer the enemy.
const APPROACH: i32 = MAN / 5;
/// The search takes one repetition for a draw, so a draw is not scored as a certain result.
const DRAW: i32 = 3 * MAN;

impl Engine {
    /// Makes every later search play for `goal` on one side, and against it on the other.
    pub fn set_goal(&mut self, goal: Option<Goal>) {
        self.goal = goal;
    }

    /// Plays a turn, and ends the game if that decides the goal. Returns whether it was legal.
    pub(super) fn advance(&self, game: &mut Game, turn: Turn) -> bool {
        let is_legal = game.play(turn).is_ok();
        if let Some(goal) = self.goal {
            goal.adjudicate(game);
        }
        is_legal
    }
}

/// How much nearer its aim `side` has come since the start than the other side has.
pub(super) fn progress(goal: Goal, side: Side, start: &Position, state: &State) -> i32 {
    let of_aim = |(owner, aim)| {
        let gained =
            distance(aim, owner, start, start.state()) - distance(aim, owner, start, state);
        if owner == side { gained } else { -gained }
    };
    goal.aims().map(of_aim).sum()
}

fn distance(aim: Aim, side: Side, start: &Position, state: &State) -> i32 {
    let remaining = aim.remaining(side, start, state) as i32;
    let own = state.pieces(side);
    let approach = || {
        let steps = total_distance(state, own, state.pieces(side.opponent()));
        APPROACH * steps as i32 / own.len().max(1) as i32
    };
    match aim {
        Aim::Draw | Aim::HoldOut => 0,
        Aim::Win | Aim::CatchUp => approach(),
        Aim::Take(_) => CAPTURE * remaining + approach(),
        Aim::Crown | Aim::Reach(_) => STEP * remaining,
    }
}

/// The score of a draw for `side`.
pub(super) fn draw_score(goal: Goal, side: Side) -> i32 {
    if goal.is_met_by_draw() == (side == goal.side) { DRAW } else { -DRAW }
}
