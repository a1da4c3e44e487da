//! Proves a win. The main search skips turns that look bad, so it can only suspect one.
//!
//! Here the loser is given every turn, and the draws by repetition and by the count are exact.

use std::{cmp::Reverse, collections::HashMap, ops::ControlFlow};

use super::{Budget, endgame::EndgameTables, hash, score::turns_to_end};
use crate::rules::{
    Game, Side,
    kernel::{KernelTurn, State},
};

const MAX_DEPTH: i32 = 60;
/// A position with more turns than this is not looked into.
const MAX_BRANCHING: usize = 4096;

pub(super) struct Prover<'a> {
    winner: Side,
    endgames: Option<&'a EndgameTables>,
    budget: Budget<'a>,
    /// The keys of the game's positions since the last progress, and then of the line being tried.
    line: Vec<u64>,
    entries: HashMap<u64, ProofEntry>,
}

#[derive(Clone, Copy, Default)]
struct ProofEntry {
    /// Kept only straight after progress, where the way there can make no difference.
    won_in: Option<i32>,
    /// Wrongly giving up only costs a proof, so this is kept for any position.
    failed_at: i32,
    /// The turn that last settled the matter.
    best_turn: Option<KernelTurn>,
}

impl<'a> Prover<'a> {
    /// In how many turns at most `winner` wins, whatever the other side does.
    pub fn prove(
        game: &Game,
        winner: Side,
        endgames: Option<&'a EndgameTables>,
        budget: Budget<'a>,
    ) -> Option<i32> {
        let mut line: Vec<u64> =
            game.positions_since_progress().map(|it| hash::position_hash(it.state())).collect();
        line.pop();
        let mut prover = Self { winner, endgames, budget, line, entries: HashMap::new() };
        let (mut state, quiet) = (*game.position().state(), game.quiet_turns() as usize);
        (0..=MAX_DEPTH).find_map(|depth| prover.visit(&mut state, depth, quiet))
    }

    fn visit(&mut self, state: &mut State, depth: i32, quiet: usize) -> Option<i32> {
        let is_winners_turn = state.side_to_move() == self.winner;
        if self.budget.spend(1) {
            return None;
        } else if state.enemies().is_empty() {
            return is_winners_turn.then_some(0);
        } else if !state.has_turn() {
            return (!is_winners_turn).then_some(0);
        }
        let key = hash::position_hash(state);
        self.line.push(key);
        let since_progress = &self.line[self.line.len() - 1 - quiet..];
        let is_drawn = quiet >= state.quiet_limit() as usize
            || since_progress.iter().filter(|&&earlier| earlier == key).count() >= 3;
        let exact = self.endgames.and_then(|tables| tables.score_of(state, quiet as i32));
        let won_in = match exact {
            _ if is_drawn => None,
            Some(score) if score == 0 || (score > 0) != is_winners_turn => None,
            // The tables' way to the win could run into a position's third time.
            Some(score) if !has_duplicates(since_progress) => Some(turns_to_end(score)),
            _ => self.try_turns(state, key, depth, quiet),
        };
        self.line.pop();
        won_in
    }

    fn try_turns(&mut self, state: &mut State, key: u64, depth: i32, quiet: usize) -> Option<i32> {
        if depth == 0 {
            return None;
        }
        let mut note = self.entries.get(&key).copied().unwrap_or_default();
        if quiet == 0 && note.won_in.is_some() {
            return note.won_in;
        } else if depth <= note.failed_at {
            return None;
        }
        let is_winners_turn = state.side_to_move() == self.winner;
        let mut won_in = (!is_winners_turn).then_some(0);
        for play in ordered_turns(state, note.best_turn)? {
            let quiet = if state.makes_progress(play) { 0 } else { quiet + 1 };
            let after = state.with_turn(play, |next| self.visit(next, depth - 1, quiet));
            // One win is enough for the winner, and one escape for the loser.
            if after.is_some() == is_winners_turn {
                (won_in, note.best_turn) = (after, Some(play));
                break;
            }
            won_in = won_in.max(after);
        }
        let won_in = won_in.map(|turns| turns + 1);
        match won_in {
            Some(_) if quiet == 0 => note.won_in = won_in,
            Some(_) => {}
            None => note.failed_at = depth,
        }
        self.entries.insert(key, note);
        won_in
    }
}

/// Every turn, the most promising first. None in a crowd.
fn ordered_turns(state: &State, favourite: Option<KernelTurn>) -> Option<Vec<KernelTurn>> {
    let mut plays = Vec::new();
    let listing = state.try_for_each_turn(&mut |play, _| {
        plays.push(play);
        if plays.len() > MAX_BRANCHING { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let taken = |play: &KernelTurn| {
        usize::from(play.huff.is_some()) + play.movement.map_or(0, |next| next.victims.len())
    };
    plays.sort_by_key(|play| Reverse((Some(*play) == favourite, taken(play))));
    listing.is_continue().then_some(plays)
}

fn has_duplicates(keys: &[u64]) -> bool {
    keys.iter().enumerate().any(|(index, key)| keys[..index].contains(key))
}
