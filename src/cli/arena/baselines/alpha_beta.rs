//! Textbook iterative-deepening alpha-beta: material, a transposition table and a capture search.

use std::cmp::Reverse;

use rand::{Rng, seq::SliceRandom};

use super::{legal_turns, pieces_taken};
use crate::{
    engine::Budget,
    rules::{
        Game, Return, Side, Turn,
        kernel::{KernelTurn, State},
    },
};

const WIN: i32 = 30_000;
const MAN: i32 = 100;
const KING: i32 = 250;
const MAX_DEPTH: u8 = 64;
const TABLE_SLOTS: u64 = 1 << 18;

#[derive(Clone, Copy)]
struct BaselineEntry {
    key: u64,
    depth: u8,
    at_least: i32,
    at_most: i32,
    best: KernelTurn,
}

#[derive(Default)]
pub struct AlphaBeta {
    table: Vec<Option<BaselineEntry>>,
    /// The hashes of the game's positions and of the current line. Any repetition counts as a draw.
    line: Vec<u64>,
}

impl AlphaBeta {
    /// The best turn found and its score, unless the game is over. Ties are broken at random.
    pub fn best_turn(
        &mut self,
        game: &Game,
        max_depth: u8,
        mut budget: Budget,
        random: &mut impl Rng,
    ) -> Option<(Turn, i32)> {
        let position = game.position();
        let mut turns = game.turns();
        turns.shuffle(random);
        turns.sort_by_key(|&turn| Reverse(pieces_taken(turn)));
        let mut best = (*turns.first()?, 0);
        self.table.clear();
        self.table.resize(TABLE_SLOTS as usize, None);
        self.line = game.positions_since_progress().map(|it| key(it.state())).collect();
        for depth in 0..max_depth.min(MAX_DEPTH) {
            let mut alpha = -WIN;
            for index in 0..turns.len() {
                let mut next = *position.after(turns[index]).state();
                let score = -self.search(&mut next, depth, 1, -WIN, -alpha, &mut budget);
                if budget.is_spent() {
                    return Some(best);
                } else if score > alpha {
                    alpha = score;
                    best = (turns[index], score);
                    turns[..=index].rotate_right(1);
                }
            }
            if is_decided(alpha) {
                break;
            }
        }
        Some(best)
    }

    fn search(
        &mut self,
        state: &mut State,
        depth: u8,
        ply: i32,
        alpha: i32,
        beta: i32,
        budget: &mut Budget,
    ) -> i32 {
        let key = key(state);
        if self.line.contains(&key) {
            return 0;
        } else if depth == 0 {
            return search_captures(state, ply, alpha, beta, budget);
        }
        let slot = (key % TABLE_SLOTS) as usize;
        let entry = self.table[slot].filter(|entry| entry.key == key);
        match entry.filter(|entry| entry.depth >= depth) {
            Some(entry) if entry.at_least >= beta => return entry.at_least,
            Some(entry) if entry.at_most <= alpha => return entry.at_most,
            _ => {}
        }
        let mut turns = legal_turns(state);
        budget.spend(1 + turns.len() as u64 / 32);
        let hash_turn = entry.map(|entry| entry.best);
        turns.sort_by_key(|&turn| Reverse((Some(turn) == hash_turn, victims(turn))));
        let Some(&(mut best)) = turns.first() else { return ply - WIN };
        let mut score = -WIN;
        self.line.push(key);
        for turn in turns {
            let value = state.with_turn(turn, |next| {
                -self.search(next, depth - 1, ply + 1, -beta, -alpha.max(score), budget)
            });
            if value > score {
                score = value;
                best = turn;
            }
            if score >= beta || budget.is_spent() {
                break;
            }
        }
        self.line.pop();
        // A win's score depends on the ply at which it was found, so for a win only the turn is
        // stored.
        let at_least = if score > alpha && !is_decided(score) { score } else { -WIN };
        let at_most = if score < beta && !is_decided(score) { score } else { WIN };
        self.table[slot] = Some(BaselineEntry { key, depth, at_least, at_most, best });
        score
    }
}

fn search_captures(state: &mut State, ply: i32, alpha: i32, beta: i32, budget: &mut Budget) -> i32 {
    if budget.spend(1) || !state.has_turn() {
        return ply - WIN;
    }
    let jumpers = state.jumpers();
    let mut score = if state.may_step(jumpers) { material(state) } else { -WIN };
    if score >= beta || (jumpers | state.offenders()).is_empty() {
        return score;
    }
    let mut captures = legal_turns(state);
    budget.spend(captures.len() as u64 / 32);
    captures.retain(|&turn| victims(turn) > 0);
    captures.sort_by_key(|&turn| Reverse(victims(turn)));
    for turn in captures {
        score = score.max(state.with_turn(turn, |next| {
            -search_captures(next, ply + 1, -beta, -alpha.max(score), budget)
        }));
        if score >= beta || budget.is_spent() {
            break;
        }
    }
    score
}

fn victims(turn: KernelTurn) -> usize {
    turn.movement.map_or(0, |next| next.victims.len()) + usize::from(turn.huff.is_some())
}

fn is_decided(score: i32) -> bool {
    score.abs() > WIN / 2
}

fn material(state: &State) -> i32 {
    let worth = |side: Side| {
        let kings = state.pieces(side) & state.kings();
        MAN * (state.pieces(side) - kings).len() as i32 + KING * kings.len() as i32
    };
    worth(state.side_to_move()) - worth(state.side_to_move().opponent())
}

fn key(state: &State) -> u64 {
    let sets = [state.own(), state.enemies(), state.kings(), state.offenders()];
    let trails = state.occupied().into_iter().map(|point| state.trail(point));
    let trails =
        trails.take(if state.rules().returning() == Return::Free { 0 } else { usize::MAX });
    sets.into_iter().chain(trails).fold(state.side_to_move() as u64 + 1, |key, set| {
        let mixed = (key.rotate_left(29) ^ set.0).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed ^ (mixed >> 32)
    })
}
