//! Quiescence search: past the horizon, captures are played out before a position is evaluated.

use super::{MAX_PLY, Search, moves::leaves_offender, tree::SearchNode};
use crate::{
    engine::score::MAN,
    rules::{
        Captures,
        kernel::{Bits, Move, State},
    },
};

/// How far past the horizon a capture may still be declined. Without a limit, both sides could
/// decline for ever.
const DECLINE_DEPTH: i32 = -3;
/// The margin for delta pruning: capturing a man hardly ever gains more than this.
const MAX_CAPTURE_GAIN: i32 = 7 * MAN / 4;

impl Search<'_> {
    pub(super) fn search_captures(
        &mut self,
        state: &mut State,
        node: SearchNode,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let jumpers = state.jumpers();
        let node = SearchNode { depth: node.depth.min(0), ..node };
        if self.goal.is_some() && state.may_step(jumpers) && self.can_step_to_goal(state) {
            return -node.loss() - 1;
        } else if jumpers.is_empty() || node.ply >= MAX_PLY as i32 {
            return self.search_quiet(state, node, alpha, beta);
        }
        let captures = state.rules().captures();
        let stand_pat = (captures == Captures::Free).then(|| self.evaluate(state, node));
        let mut best = stand_pat.unwrap_or(node.loss());
        if best >= beta {
            return best;
        }
        let first = self.moves.len();
        self.moves.add_chains(state, jumpers, None, &mut self.budget);
        for index in first.. {
            let Some(next) = self.moves.pick(index).filter(|&it| !leaves_offender(state, it))
            else {
                break;
            };
            // Delta pruning. Optional captures accumulate, and most are too small to raise alpha.
            if let Some(stand_pat) = stand_pat
                && state.kings().is_empty()
                && state.enemies().len() > 4
                && let upper_bound = stand_pat + MAX_CAPTURE_GAIN * next.victims.len() as i32
                && upper_bound <= alpha
            {
                best = best.max(upper_bound);
                break;
            } else if best >= beta || self.budget.is_spent() {
                break;
            }
            best = best.max(self.search_after(state, next, node, alpha.max(best), beta));
        }
        self.moves.truncate(first);

        // Under huffing, standing pat has a cost: declining the capture lets a piece be huffed.
        let alpha = alpha.max(best);
        let may_decline = captures == Captures::Huff && node.depth > DECLINE_DEPTH && best < beta;
        if may_decline && self.evaluate(state, node) - MAN / 2 > alpha && state.can_step() {
            let child = SearchNode { depth: node.depth - 1, ply: node.ply + 1, quiet: 0 };
            let search = |after: &mut State| -self.search_turn(after, child, -beta, -alpha);
            best = best.max(state.with_pass(jumpers, search));
        }
        best
    }

    /// Whether the side to move can win by stepping onto a point of its goal.
    #[cold]
    fn can_step_to_goal(&self, state: &State) -> bool {
        let side = state.side_to_move();
        let Some((_, aim)) = self.goal.and_then(|it| it.aims().find(|&(owner, _)| owner == side))
        else {
            return false;
        };
        let points = state.geometry().bits_of(aim.points(side, self.game.start()));
        state.own().into_iter().any(|from| state.steps_from(from, side).intersects(points))
    }

    /// With nothing to capture, only a crowning is worth a further look.
    #[inline]
    fn search_quiet(&mut self, state: &mut State, node: SearchNode, alpha: i32, beta: i32) -> i32 {
        if !state.can_move() {
            return node.loss();
        }
        let mut best = self.evaluate(state, node);
        let crowns = state.crowning_points() - state.occupied();
        let is_in_reach = best < beta && best + 2 * MAN > alpha && !crowns.is_empty();
        if node.depth == 0 && node.ply < MAX_PLY as i32 && is_in_reach {
            for from in (state.own() - state.kings()) & state.geometry().shifts.neighbours(crowns) {
                for to in state.steps_from(from, state.side_to_move()) & crowns {
                    if best < beta {
                        let step = Move::step(from, to);
                        best =
                            best.max(self.search_after(state, step, node, alpha.max(best), beta));
                    }
                }
            }
        }
        best
    }

    /// The score of a chain, or of a step that passes up no capture.
    #[inline]
    fn search_after(
        &mut self,
        state: &mut State,
        next: Move,
        node: SearchNode,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let child = node.child(state.is_progress(next));
        state.with_move(next, Bits::EMPTY, |after| -self.search_turn(after, child, -beta, -alpha))
    }
}
