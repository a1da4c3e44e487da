//! Past the horizon, captures are played out before a position is judged.

use super::{MAX_PLY, Search, tree::Node};
use crate::{
    engine::score::MAN,
    rules::{Captures, Position, Turn, board},
};

/// How far past the horizon a capture may still be declined. Without a limit, both sides could
/// decline for ever.
const DECLINE_DEPTH: i32 = -3;

impl Search<'_> {
    pub(super) fn search_captures(
        &mut self,
        position: &Position,
        node: Node,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let (jumpers, node) = (position.jumpers(), Node { depth: node.depth.min(0), ..node });
        if jumpers.is_empty() || node.ply >= MAX_PLY as i32 {
            return self.search_quiet(position, node, alpha, beta);
        }
        let captures = position.rules().captures();
        let mut best =
            if captures == Captures::Free { self.evaluate(position, node) } else { node.loss() };
        let first = self.moves.len();
        self.moves.add_chains(position, jumpers, None, &mut self.budget);
        for index in first.. {
            let Some(next) = self.moves.pick(index).filter(|next| !next.offends) else { break };
            if best >= beta || self.budget.is_spent() {
                break;
            }
            let (after, child) = (position.after(next.turn), node.after(position, next.turn));
            best = best.max(-self.search_turn(&after, child, -beta, -alpha.max(best)));
        }
        self.moves.truncate(first);

        // Under huffing there is no standing still for free: declining lets a piece be huffed.
        let alpha = alpha.max(best);
        let may_decline = captures == Captures::Huff && node.depth > DECLINE_DEPTH && best < beta;
        if may_decline && self.evaluate(position, node) - MAN / 2 > alpha && position.can_step() {
            let child = Node { depth: node.depth - 1, ply: node.ply + 1, quiet: 0 };
            best = best.max(-self.search_turn(&position.passed(jumpers), child, -beta, -alpha));
        }
        best
    }

    /// With nothing to capture, only a crowning is worth a further look.
    #[inline]
    fn search_quiet(&mut self, position: &Position, node: Node, alpha: i32, beta: i32) -> i32 {
        if !position.can_move() {
            return node.loss();
        }
        let mut best = self.evaluate(position, node);
        let crowns = position.crowning_points() - position.occupied();
        if node.depth == 0 && node.ply < MAX_PLY as i32 && best < beta && best + 2 * MAN > alpha {
            for from in (position.own() - position.kings()) & board::spread(crowns) {
                for to in position.steps_from(from, position.side_to_move()) & crowns {
                    if best < beta {
                        let turn = Turn::step(from, to);
                        best = best.max(-self.search_turn(
                            &position.after(turn),
                            node.after(position, turn),
                            -beta,
                            -alpha.max(best),
                        ));
                    }
                }
            }
        }
        best
    }
}
