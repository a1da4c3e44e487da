//! Finds a step that gives a man away, and wins a chain for it whatever the replies.

use std::cmp::Reverse;

use crate::{
    record::Goal,
    rules::{Game, Position, Turn},
};

/// The most men that a bait gives, one after the other.
const MAX_GIVEN: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bait {
    /// The first step.
    pub step: Turn,
    pub given: usize,
    /// The chain that follows has at least this many jumps, which is more than `given`.
    pub jumps: usize,
}

/// The bait that gains most for the goal's side, which is to move, and that ends within the game.
/// It lists every turn, so use it only with small armies.
pub fn best_bait(game: &Game, goal: Goal) -> Option<Bait> {
    let search = BaitSearch { start: game.start(), goal };
    let baits = (1..=MAX_GIVEN)
        .filter_map(|given| search.best(game.position(), game.history().len(), given));
    let gains = baits.filter(|bait| bait.jumps > bait.given);
    gains.max_by_key(|bait| (bait.jumps - bait.given, Reverse(bait.given)))
}

struct BaitSearch<'a> {
    start: &'a Position,
    goal: Goal,
}

impl BaitSearch<'_> {
    /// The bait of exactly `given` men with the longest chain. `turns` have led to `position`.
    fn best(&self, position: &Position, turns: usize, given: usize) -> Option<Bait> {
        let steps = position.turns().into_iter().filter(|turn| turn.jumps() == 0);
        let bait = |step| {
            let jumps = self.certain_chain(&position.after(step), turns + 1, given)?;
            Some(Bait { step, given, jumps })
        };
        steps.filter_map(bait).max_by_key(|bait| bait.jumps)
    }

    /// The chain that the side to move cannot avoid allowing, if it has to take exactly one piece.
    fn certain_chain(&self, offered: &Position, turns: usize, given: usize) -> Option<usize> {
        if offered.forced_jumper().is_none() || self.is_over(offered, turns) {
            return None;
        }
        let chain_after = |reply: Turn| {
            let taken = offered.after(reply);
            if reply.jumps() > 1 || self.is_over(&taken, turns + 1) {
                None
            } else if given == 1 {
                longest_safe_chain(&taken)
            } else {
                self.best(&taken, turns + 1, given - 1).map(|bait| bait.jumps)
            }
        };
        // `None` is less than any `Some`, so one reply that escapes is enough.
        offered.turns().into_iter().map(chain_after).min()?
    }

    fn is_over(&self, position: &Position, turns: usize) -> bool {
        self.goal.winner(self.start, position.state(), turns).is_some()
    }
}

/// A chain is safe if it cannot be answered by another.
fn longest_safe_chain(position: &Position) -> Option<usize> {
    let is_safe = |chain: &Turn| position.after(*chain).turns().iter().all(|it| it.jumps() < 2);
    let chains = position.turns().into_iter().filter(|turn| turn.jumps() > 1);
    chains.filter(is_safe).map(Turn::jumps).max()
}
