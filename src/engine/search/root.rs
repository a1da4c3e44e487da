//! One iteration at the root, where turns are compared by their scores plus their bonuses.

use super::{RootTurn, Search, tree::SearchNode};
use crate::{
    engine::{
        evaluation::material,
        score::{INFINITE, MAN, WIN},
    },
    rules::kernel::State,
};

/// Beside a bonus, no outcome counts for more than a swing of this much material, not even a win or
/// a loss. A weak level could otherwise miss any capture except the one that ends the game.
const MAX_SWING: i32 = 6 * MAN;

impl Search<'_> {
    /// Moves the chosen one of the wanted turns to the front of `roots`, and returns its score.
    pub(super) fn choose_turn(
        &mut self,
        depth: i32,
        is_wanted: fn(&RootTurn) -> bool,
    ) -> Option<i32> {
        let mut least_worth = -INFINITE;
        if let Some(max_loss) = self.max_loss {
            let best = self.search_root(depth, -INFINITE, |root| is_wanted(root).then_some(0))?;
            if self.budget.is_spent() {
                return None;
            }
            least_worth = self.worth(best) - max_loss;
        }
        self.search_root(depth, least_worth, |root| is_wanted(root).then_some(root.bonus))
    }

    /// If the best turn is a sacrifice that gains nothing but to put off a draw, moves a safe
    /// turn to the front of `roots`. Returns the front turn's score, unless the budget ran out.
    pub(super) fn reconsider_sacrifice(&mut self, depth: i32, score: i32) -> Option<i32> {
        if !self.roots[0].is_sacrifice {
            return Some(score);
        }
        let state = self.game.position().state();
        let at_stake = self.evaluations.evaluate(state).max(material(state)).max(0);
        if score > at_stake + MAN / 2 {
            return Some(score);
        }
        // A safe turn may then score above 0 only because it leads to a later sacrifice.
        let is_count_in_sight = self.game.quiet_turns() + 2 * depth as u32 >= state.quiet_limit();
        let roots = self.roots.clone();
        let safe_score = self.choose_turn(depth, |root| !root.is_sacrifice);
        if self.budget.is_spent() {
            None
        } else if safe_score.is_some_and(|safe| safe == 0 || (safe > 0 && is_count_in_sight)) {
            safe_score
        } else {
            self.roots = roots;
            Some(score)
        }
    }

    /// Moves the turn with the best sum of worth and bonus to the front of `roots`. Skips the turns
    /// that have no bonus, and of the later turns those that are worth no more than `least_worth`.
    /// If the budget runs out, the turns searched so far still count.
    fn search_root(
        &mut self,
        depth: i32,
        least_worth: i32,
        bonus_of: impl Fn(&RootTurn) -> Option<i32>,
    ) -> Option<i32> {
        let mut state = *self.game.position().state();
        let root = SearchNode { depth, ply: 0, quiet: self.game.quiet_turns() as i32 };
        // The score and the bonus of the best turn so far.
        let mut best: Option<(i32, i32)> = None;
        for index in 0..self.roots.len() {
            let Some(bonus) = bonus_of(&self.roots[index]) else { continue };
            let play = self.roots[index].play;
            let node = root.child(state.makes_progress(play));
            let worth_to_beat = best.map_or(-INFINITE, |(score, best_bonus)| {
                least_worth.max(self.worth(score) + best_bonus - bonus)
            });
            // Between two wins or two losses, the score alone decides, so that a win comes nearer.
            let extreme = best.map(|(score, _)| score).filter(|&score| self.is_extreme(score));
            let alpha = self.score_to_beat(worth_to_beat).min(extreme.unwrap_or(WIN));
            let score = state.with_turn(play, |next: &mut State| {
                let is_in_doubt =
                    alpha == -INFINITE || -self.search_turn(next, node, -alpha - 1, -alpha) > alpha;
                if is_in_doubt { -self.search_turn(next, node, -INFINITE, -alpha) } else { alpha }
            });
            let is_better = match extreme {
                Some(extreme) if self.worth(extreme) == self.worth(score) => score > extreme,
                _ => self.worth(score) > worth_to_beat,
            };
            if self.budget.is_spent() {
                break;
            } else if score > alpha && is_better {
                best = Some((score, bonus));
                self.roots[..=index].rotate_right(1);
            }
        }
        best.map(|(score, _)| score)
    }

    /// The score, limited to `MAX_SWING` from the material.
    fn worth(&self, score: i32) -> i32 {
        let material = material(self.game.position().state());
        score.clamp(material - MAX_SWING, material + MAX_SWING)
    }

    fn is_extreme(&self, score: i32) -> bool {
        score <= self.worth(-WIN) || score >= self.worth(WIN)
    }

    /// The highest score that is worth no more than `worth`.
    fn score_to_beat(&self, worth: i32) -> i32 {
        if worth < self.worth(-WIN) {
            -INFINITE
        } else if worth >= self.worth(WIN) {
            WIN
        } else {
            worth
        }
    }
}
