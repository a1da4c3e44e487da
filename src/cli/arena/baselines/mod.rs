//! Simple players to measure the engine against. They are frozen: changing one would make old and
//! new figures impossible to compare.

mod alpha_beta;
mod uct;

use rand::{Rng, seq::IndexedRandom};

pub use self::{alpha_beta::AlphaBeta, uct::uct};
use crate::rules::{
    Game, Turn,
    kernel::{KernelTurn, State, keep_visiting},
};

/// A random legal turn.
pub fn random(game: &Game, random: &mut impl Rng) -> Option<Turn> {
    game.turns().choose(random).copied()
}

/// A random turn among those that take the most pieces.
pub fn greedy(game: &Game, random: &mut impl Rng) -> Option<Turn> {
    let mut turns = game.turns();
    let most = turns.iter().copied().map(pieces_taken).max()?;
    turns.retain(|&turn| pieces_taken(turn) == most);
    turns.choose(random).copied()
}

/// Replaces the contents of `turns` with every legal turn.
fn list_turns(state: &State, turns: &mut Vec<KernelTurn>) {
    turns.clear();
    let _ = state.try_for_each_turn(&mut |turn, _| {
        turns.push(turn);
        keep_visiting()
    });
}

fn legal_turns(state: &State) -> Vec<KernelTurn> {
    let mut turns = Vec::new();
    list_turns(state, &mut turns);
    turns
}

fn pieces_taken(turn: Turn) -> usize {
    turn.jumps() + usize::from(turn.huff().is_some())
}
