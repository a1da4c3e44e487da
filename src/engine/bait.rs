//! Finds a step that gives one man away, and wins a chain for it whatever the reply.

use crate::{
    record::Goal,
    rules::{Game, Position, Turn},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bait {
    pub step: Turn,
    /// The chain that follows has at least this many jumps, and at least two.
    pub jumps: usize,
}

/// The bait with the longest chain. It lists every turn, so use it only with small armies.
pub fn best_bait(position: &Position) -> Option<Bait> {
    let steps = position.turns().into_iter().filter(|turn| turn.jumps() == 0);
    let baits = steps.map(|step| Bait { step, jumps: certain_chain(&position.after(step)) });
    baits.filter(|bait| bait.jumps > 1).max_by_key(|bait| bait.jumps)
}

/// The chain that the side to move cannot avoid allowing. 0 unless it has to take exactly one piece.
fn certain_chain(offered: &Position) -> usize {
    if offered.forced_jumper().is_none() {
        return 0;
    }
    let chain_after = |reply: Turn| match reply.jumps() {
        1 => longest_safe_chain(&offered.after(reply)),
        _ => 0,
    };
    offered.turns().into_iter().map(chain_after).min().unwrap_or(0)
}

/// A chain is safe if it cannot be answered by another.
fn longest_safe_chain(position: &Position) -> usize {
    let is_safe = |chain: &Turn| position.after(*chain).turns().iter().all(|it| it.jumps() < 2);
    let chains = position.turns().into_iter().filter(|turn| turn.jumps() > 1);
    chains.filter(is_safe).map(Turn::jumps).max().unwrap_or(0)
}

impl Bait {
    /// Whether `game` would go on after the step and each reply, so that the chain can be played.
    pub fn can_be_finished(self, game: &Game, goal: Goal) -> bool {
        let offered = game.position().after(self.step);
        let turns = game.history().len();
        let is_open = |position: &Position, turns| {
            goal.winner(game.start(), position.state(), turns).is_none()
        };
        is_open(&offered, turns + 1)
            && offered.turns().into_iter().all(|reply| is_open(&offered.after(reply), turns + 2))
    }
}
