//! Principal-variation search.
//!
//! A turn is searched in two halves: the choice of huff, and then the move. Positions after a huff
//! have no offenders, so they share table entries with all other ways of reaching them.

use super::{
    MAX_PLY, Search,
    moves::{leaves_offender, move_key},
    transposition::{Bound, TableEntry},
};
use crate::{
    engine::{
        goal, hash,
        score::{INFINITE, MAN, WIN, add_distance, is_decided},
    },
    rules::{
        Captures,
        kernel::{Move, State},
    },
};

/// The most that the evaluation fades as a draw comes near. It is well under a man, so that giving
/// one up never pays for restarting the count.
const MAX_FADE: i32 = 3 * MAN / 10;

/// A position's place in the search tree.
#[derive(Clone, Copy)]
pub struct SearchNode {
    /// Turns still to search. At 0 and below, only captures are followed.
    pub depth: i32,
    /// Turns from the root.
    pub ply: i32,
    /// Turns without progress. A huff sets this to -1, so that the move after the huff makes it 0.
    pub quiet: i32,
}

impl SearchNode {
    #[inline]
    pub fn child(self, is_progress: bool) -> Self {
        let quiet = if is_progress { 0 } else { self.quiet + 1 };
        Self { depth: self.depth - 1, ply: self.ply + 1, quiet }
    }

    #[inline]
    fn deeper(self, turns: i32) -> Self {
        Self { depth: self.depth + turns, ..self }
    }

    #[inline]
    pub fn loss(self) -> i32 {
        self.ply - WIN
    }
}

impl Search<'_> {
    /// The first half of a turn: endings, and the choice of huff.
    pub(super) fn search_turn(
        &mut self,
        state: &mut State,
        node: SearchNode,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        if self.budget.spend(1) || state.own().is_empty() {
            return node.loss();
        } else if self.goal.is_some()
            && let Some(score) = self.score_by_goal(state, node)
        {
            return score;
        }
        // Past the horizon and after a capture, no position can repeat and the table is not probed,
        // so skip the hash.
        let key = if node.depth > 0 || node.quiet > 0 { hash::position_hash(state) } else { 0 };
        if self.is_drawn(state, key, node) {
            return self.goal.map_or(0, |it| goal::draw_score(it, state.side_to_move()));
        } else if state.offenders().is_empty() {
            return self.search_move(state, key, node, alpha, beta);
        } else if state.enemies().len() == 1 {
            return -node.loss() - 1;
        }
        // Huffing is nearly always best, but declining must be tried too: the huffed piece might
        // have been part of a chain, or have blocked a line.
        let mut best = -INFINITE;
        for huff in state.offenders().into_iter().map(Some).chain([None]) {
            let node = if huff.is_some() { SearchNode { quiet: -1, ..node } } else { node };
            best = best.max(state.with_huff(huff, |start| {
                self.search_move(start, hash::position_hash(start), node, alpha.max(best), beta)
            }));
            if best >= beta {
                break;
            }
        }
        best
    }

    /// A win or a loss, if the goal has ended the game. A side without a turn has lost by the rules.
    #[cold]
    fn score_by_goal(&self, state: &State, node: SearchNode) -> Option<i32> {
        let turns = self.game.history().len() + node.ply as usize;
        let winner = self.goal?.winner(self.game.start(), state, turns)?;
        let has_won = winner == state.side_to_move() && state.has_turn();
        Some(if has_won { -node.loss() } else { node.loss() })
    }

    #[inline]
    fn is_drawn(&mut self, state: &State, key: u64, node: SearchNode) -> bool {
        let index = self.root_index + node.ply as usize;
        self.line[index] = key;
        if node.quiet >= state.quiet_limit() as i32 {
            return state.has_turn();
        }
        // One repetition inside the search counts as a draw, because it could be repeated again. A
        // position from the game's history must occur three times.
        let earlier = (2..index.min(node.quiet as usize) / 2 + 1).map(|back| index - 2 * back);
        let same = earlier.filter(|&earlier| self.line[earlier] == key);
        same.map(|earlier| if earlier >= self.root_index { 2 } else { 1 }).sum::<u32>() >= 2
    }

    /// The second half of a turn, in a position with no offenders.
    #[inline]
    fn search_move(
        &mut self,
        state: &mut State,
        key: u64,
        node: SearchNode,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        if let Some(score) = self.probe_endgames(state, node) {
            score
        } else if node.depth <= 0 || node.ply >= MAX_PLY as i32 / 2 {
            self.search_captures(state, node, alpha, beta)
        } else if alpha >= -node.loss() - 1 {
            // Mate-distance pruning: no line from here can beat a win that is already nearer.
            alpha
        } else {
            // Near the limit on turns without progress, the score depends on that count, so hash
            // the count too.
            let is_near_limit = node.quiet + node.depth + 4 >= state.quiet_limit() as i32;
            let key = if is_near_limit { key ^ hash::mix(node.quiet as u64) } else { key };
            // Likewise, a goal may limit the number of moves.
            let key = if self.goal.is_some() { key ^ hash::mix(!(node.ply as u64)) } else { key };
            self.search_with_table(state, key, node, alpha, beta)
        }
    }

    #[inline]
    fn probe_endgames(&self, state: &State, node: SearchNode) -> Option<i32> {
        let score = self.endgames?.score_of(state, node.quiet)?;
        Some(add_distance(score, node.ply))
    }

    fn search_with_table(
        &mut self,
        state: &mut State,
        key: u64,
        node: SearchNode,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let is_principal = beta - alpha > 1;
        let entry = self.table.probe(key, node.ply);
        if let Some(entry) = entry.filter(|entry| {
            !is_principal && entry.depth >= node.depth && entry.causes_cutoff(alpha, beta)
        }) {
            return entry.score;
        }
        // Prune if a much shallower search scores far above beta. Null-move pruning does not work
        // in these games, because zugzwang is common.
        if !is_principal && node.depth >= 3 && !is_decided(beta) {
            let margin = MAN / 6 + MAN / 15 * node.depth;
            let shallow = SearchNode { depth: node.depth * 2 / 5, ..node };
            let is_hopeless = entry.is_some_and(|entry| {
                entry.depth >= shallow.depth
                    && entry.bound != Bound::AtLeast
                    && entry.score < beta + margin
            });
            if !is_hopeless {
                let score =
                    self.search_with_table(state, key, shallow, beta + margin - 1, beta + margin);
                if score >= beta + margin {
                    return if is_decided(score) { score } else { score - margin };
                }
            }
        }
        let first = self.moves.len();
        let (score, best) =
            self.try_moves(state, node, entry.map(|entry| entry.best_move), alpha, beta);
        self.moves.truncate(first);
        let bound = if score >= beta {
            Bound::AtLeast
        } else if score > alpha {
            Bound::Exact
        } else {
            Bound::AtMost
        };
        self.table.store(
            key,
            node.ply,
            TableEntry { score, bound, depth: node.depth, best_move: best },
        );
        score
    }

    /// The best score, and the `move_key` of the move that got it.
    #[inline]
    fn try_moves(
        &mut self,
        state: &mut State,
        node: SearchNode,
        hash_move: Option<u16>,
        alpha: i32,
        beta: i32,
    ) -> (i32, u16) {
        let first = self.moves.len();
        let jumpers = state.jumpers();
        let whole_chains = self.moves.add_chains(state, jumpers, hash_move, &mut self.budget);
        let is_forced = whole_chains == 1 && state.rules().captures() != Captures::Free;
        let steps_offend = !jumpers.is_empty() && state.rules().captures() == Captures::Huff;
        let mut best = node.loss();
        let mut best_key = hash_move.unwrap_or(0);
        let mut steps_to_come = state.may_step(jumpers);
        for index in first.. {
            let alpha = alpha.max(best);
            if index == self.moves.len() && std::mem::take(&mut steps_to_come) {
                if steps_offend && !is_decided(best) && !self.might_decline(state, node, alpha) {
                    break;
                }
                self.moves.add_steps(state, hash_move, node.ply);
            }
            let Some(next) = self.moves.pick(index) else { break };
            let offends = if next.is_step() { steps_offend } else { leaves_offender(state, next) };
            // Extend the search by a turn when a capture is the only sensible move.
            let child = node
                .child(state.is_progress(next))
                .deeper(i32::from(is_forced && !next.is_step() && !offends));
            let reduction = (index > first).then(|| {
                if offends {
                    2 + node.depth / 6
                } else {
                    reduction(state, next, index - first, node.depth, beta - alpha > 1)
                }
            });
            let score = state.with_move(next, jumpers, |after| {
                self.search_child(after, child, reduction, alpha, beta)
            });
            if score > best {
                best = score;
                best_key = if score > alpha { move_key(next) } else { best_key };
            }
            if best >= beta || self.budget.is_spent() {
                self.moves.record_cutoff(state, first, index, node.depth, node.ply);
                break;
            }
        }
        (best, best_key)
    }

    /// Whether declining a capture, and so being huffed, could still raise alpha.
    #[inline]
    fn might_decline(&mut self, state: &State, node: SearchNode, alpha: i32) -> bool {
        is_decided(alpha) || self.evaluate(state, node) - MAN * 3 / 4 + MAN / 6 * node.depth > alpha
    }

    /// Searches one move. A move after the first gets a null window and a `reduction`, and is
    /// searched again only if it beats alpha.
    #[inline]
    fn search_child(
        &mut self,
        after: &mut State,
        child: SearchNode,
        reduction: Option<i32>,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        if let Some(reduction) = reduction {
            let mut score = -self.search_turn(
                after,
                child.deeper(-reduction.min(child.depth)),
                -alpha - 1,
                -alpha,
            );
            if score > alpha && reduction.min(child.depth) > 0 {
                score = -self.search_turn(after, child, -alpha - 1, -alpha);
            }
            if score <= alpha || score >= beta {
                return score;
            }
        }
        -self.search_turn(after, child, -beta, -alpha)
    }

    /// The evaluation, scaled down as turns pass without progress, so that the side that is ahead
    /// makes progress. A goal has its own measure of progress.
    #[inline]
    pub(super) fn evaluate(&mut self, state: &State, node: SearchNode) -> i32 {
        let score = self.evaluations.evaluate(state);
        if let Some(goal) = self.goal {
            return score + goal::progress(goal, state.side_to_move(), self.game.start(), state);
        }
        let fade = (score / 3).clamp(-MAX_FADE, MAX_FADE);
        score - fade * node.quiet / state.rules().board().quiet_limit() as i32
    }
}

/// The late-move reduction for the move at index `place` in the ordering.
#[inline]
fn reduction(state: &State, next: Move, place: usize, depth: i32, is_principal: bool) -> i32 {
    if place < 1 + usize::from(is_principal) || !next.is_step() || state.crowns(next) {
        0
    } else {
        1 + i32::from(depth >= 5)
            + i32::from(place >= 4 && depth >= 4 && !is_principal)
            + i32::from(place >= 7 && depth >= 9)
    }
}
