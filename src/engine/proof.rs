//! Proves wins. The main search prunes turns that look bad, so its wins are not certain.
//!
//! This search tries every turn of the losing side, and handles draws by repetition and by lack of
//! progress exactly.

use std::{cmp::Reverse, collections::HashMap, ops::ControlFlow};

use super::{Budget, endgame::EndgameTables, hash, score::turns_to_end};
use crate::rules::{
    Game, Side,
    kernel::{KernelTurn, State},
};

const MAX_DEPTH: i32 = 60;
/// A position with more legal turns than this counts as unproven.
const MAX_BRANCHING: usize = 4096;

pub(super) struct Prover<'a> {
    winner: Side,
    endgames: Option<&'a EndgameTables>,
    budget: Budget<'a>,
    /// Whether a win from the tables counts only if it ends within the search's depth.
    wants_shortest: bool,
    /// The game's positions since the last progress, followed by those of the current line.
    line: Vec<LinePosition>,
    entries: HashMap<u64, ProofEntry>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct LinePosition {
    key: u64,
    /// How far the tables put the position from the end, with the count at 0.
    turns_to_end: i32,
}

impl LinePosition {
    fn new(state: &State, endgames: Option<&EndgameTables>) -> Self {
        let score = endgames.and_then(|tables| tables.score_of(state, 0));
        Self { key: hash::position_hash(state), turns_to_end: score.map_or(0, turns_to_end) }
    }
}

#[derive(Clone, Copy, Default)]
struct ProofEntry {
    /// Stored only directly after progress, where the path to the position cannot affect the
    /// result.
    won_in: Option<i32>,
    /// The greatest depth at which the proof failed. Stored for any position, because a wrong entry
    /// can only lose a proof, never create one.
    failed_at: i32,
    /// The turn that last caused a cutoff, which is tried first.
    best_turn: Option<KernelTurn>,
}

impl<'a> Prover<'a> {
    /// An upper bound on the turns that `winner` needs against any defence, if one is found.
    pub fn prove(
        game: &Game,
        winner: Side,
        endgames: Option<&'a EndgameTables>,
        budget: Budget<'a>,
    ) -> Option<i32> {
        let positions = game.positions_since_progress();
        let mut line = Vec::from_iter(positions.map(|it| LinePosition::new(it.state(), endgames)));
        line.pop();
        let entries = HashMap::new();
        let mut prover = Self { winner, endgames, budget, wants_shortest: false, line, entries };
        let turns = prover.deepen(game, MAX_DEPTH)?;
        if endgames.is_none() {
            return Some(turns);
        }
        // The first proof takes the nearest way into the tables, which may give pieces away and be
        // much longer than the shortest win.
        prover.wants_shortest = true;
        prover.entries.clear();
        let shorter = prover.deepen(game, MAX_DEPTH.min(turns - 1));
        Some(shorter.map_or(turns, |shorter| shorter.min(turns)))
    }

    fn deepen(&mut self, game: &Game, max_depth: i32) -> Option<i32> {
        let mut state = *game.position().state();
        let quiet = game.quiet_turns() as usize;
        (0..=max_depth).find_map(|depth| self.visit(&mut state, depth, quiet))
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
        let current = LinePosition::new(state, self.endgames);
        self.line.push(current);
        let since_progress = &self.line[self.line.len() - 1 - quiet..];
        let quiet_turns_left = state.quiet_limit() as i32 - quiet as i32;
        let is_drawn = quiet_turns_left <= 0
            || since_progress.iter().filter(|&&earlier| earlier == current).count() >= 3;
        let exact = self.endgames.and_then(|tables| tables.score_of(state, quiet as i32));
        let is_too_long = |turns| self.wants_shortest && turns > depth;
        let won_in = match exact.map(|score| (score, turns_to_end(score))) {
            _ if is_drawn => None,
            Some((score, _)) if score == 0 || (score > 0) != is_winners_turn => None,
            // The tables give the shortest win if that fits in the count.
            Some((_, turns)) if is_too_long(turns) && turns <= quiet_turns_left => None,
            Some((_, turns)) if !is_too_long(turns) && !may_repeat(since_progress, turns) => {
                Some(turns)
            }
            _ => self.try_turns(state, current.key, depth, quiet),
        };
        self.line.pop();
        won_in
    }

    fn try_turns(&mut self, state: &mut State, key: u64, depth: i32, quiet: usize) -> Option<i32> {
        if depth == 0 {
            return None;
        }
        let mut entry = self.entries.get(&key).copied().unwrap_or_default();
        if quiet == 0 && entry.won_in.is_some() {
            return entry.won_in;
        } else if depth <= entry.failed_at {
            return None;
        }
        let is_winners_turn = state.side_to_move() == self.winner;
        let mut won_in = (!is_winners_turn).then_some(0);
        for turn in ordered_turns(state, entry.best_turn)? {
            let quiet = if state.makes_progress(turn) { 0 } else { quiet + 1 };
            let after = state.with_turn(turn, |next| self.visit(next, depth - 1, quiet));
            // One win is enough for the winner, and one escape for the loser.
            if after.is_some() == is_winners_turn {
                won_in = after;
                entry.best_turn = Some(turn);
                break;
            }
            won_in = won_in.max(after);
        }
        let won_in = won_in.map(|turns| turns + 1);
        match won_in {
            Some(_) if quiet == 0 => entry.won_in = won_in,
            Some(_) => {}
            None => entry.failed_at = depth,
        }
        self.entries.insert(key, entry);
        won_in
    }
}

/// Every turn, the most promising first. `None` if there are more than `MAX_BRANCHING`.
fn ordered_turns(state: &State, best_turn: Option<KernelTurn>) -> Option<Vec<KernelTurn>> {
    let mut turns = Vec::new();
    let listing = state.try_for_each_turn(&mut |turn, _| {
        turns.push(turn);
        if turns.len() > MAX_BRANCHING { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let taken = |turn: &KernelTurn| {
        usize::from(turn.huff.is_some()) + turn.movement.map_or(0, |next| next.victims.len())
    };
    turns.sort_by_key(|turn| Reverse((Some(*turn) == best_turn, taken(turn))));
    listing.is_continue().then_some(turns)
}

/// Whether the tables' win in `turns` could run into a draw by repetition. Each of its positions is
/// nearer to the end than the one before, so that takes a nearer position that has occurred twice.
fn may_repeat(line: &[LinePosition], turns: i32) -> bool {
    line.iter().enumerate().any(|(index, it)| it.turns_to_end < turns && line[..index].contains(it))
}
