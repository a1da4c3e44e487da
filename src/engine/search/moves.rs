//! Move ordering: lists moves for the search, the most promising first.

use std::cmp::Reverse;

use super::{
    MAX_PLY,
    chains::{ChainCollector, Ranked},
};
use crate::{
    engine::Budget,
    rules::{
        Captures, Position, Turn,
        kernel::{Bit, Bits, KernelTurn, Move, State},
    },
};

/// How many chains are examined for the largest captures: at the root, and at any other node.
const CHAINS_AT_ROOT: u32 = 1 << 20;
const CHAINS_AT_NODE: u32 = 1 << 13;
const HASH_MOVE: i32 = 1 << 30;
const WHOLE_CAPTURE: i32 = 1 << 28;
const CROWNING: i32 = 1 << 20;
const KILLER: i32 = 1 << 19;
const PER_VICTIM: i32 = 64;
const MAX_HISTORY: i32 = 1 << 14;
const MOVE_KEYS: usize = Bit::COUNT * Bit::COUNT;

/// The move lists of all the nodes in the current line, on one stack.
pub struct MoveStack {
    stack: Vec<Ranked<Move>>,
    chains: ChainCollector,
    /// The history heuristic: how often each step has caused a cutoff, by side and `move_key`.
    history: Box<[[i16; MOVE_KEYS]; 2]>,
    /// The step that last caused a cutoff at each ply.
    killers: [u16; MAX_PLY + 1],
}

impl Default for MoveStack {
    fn default() -> Self {
        let history = Box::new([[0; MOVE_KEYS]; 2]);
        let killers = [0; MAX_PLY + 1];
        Self { stack: Vec::new(), chains: ChainCollector::default(), history, killers }
    }
}

/// A move's start and end, in twelve bits. Used only for ordering, so collisions between routes are
/// harmless.
#[inline]
pub fn move_key(next: Move) -> u16 {
    (next.from.index() * Bit::COUNT + next.to.index()) as u16
}

/// Whether the chain leaves an offender, and so usually costs a piece.
#[inline]
pub fn leaves_offender(state: &State, chain: Move) -> bool {
    chain.stops_short && state.rules().captures() == Captures::Huff
}

/// The turns to search at the root, huffs included, the largest captures first. These are all the
/// legal turns unless there are very many chains.
pub fn candidate_turns(position: &Position, budget: &mut Budget) -> Vec<Turn> {
    let mut turns = Vec::new();
    let mut chains = ChainCollector::default();
    let offenders = position.state().offenders();
    for huff in offenders.into_iter().map(Some).chain([None]) {
        let mut state = *position.state();
        state.huff(huff);
        if state.enemies().is_empty() {
            return vec![position.turn_from_kernel(KernelTurn { huff, movement: None }, &[])];
        } else if budget.is_out_of_time() && !turns.is_empty() {
            break;
        }
        let ranked = |next, landings: &[Bit], rank| Ranked {
            item: position.turn_from_kernel(KernelTurn { huff, movement: Some(next) }, landings),
            rank: rank + PER_VICTIM * i32::from(huff.is_some()),
        };
        let jumpers = state.jumpers();
        let max_jumps = CHAINS_AT_ROOT / (offenders.len() as u32 + 1);
        chains.add(&mut turns, (&state, jumpers), max_jumps, budget, |chain, landings| {
            ranked(chain, landings, rank_of_chain(&state, chain))
        });
        if state.may_step(jumpers) {
            state.for_each_step(|step| {
                turns.push(ranked(step, &[], if state.crowns(step) { CROWNING } else { 0 }));
            });
        }
    }
    turns.sort_by_key(|turn| Reverse(turn.rank));
    turns.into_iter().map(|turn| turn.item).collect()
}

#[inline]
fn rank_of_chain(state: &State, chain: Move) -> i32 {
    let kind = if leaves_offender(state, chain) { KILLER } else { WHOLE_CAPTURE };
    kind + PER_VICTIM * chain.victims.len() as i32
}

impl MoveStack {
    #[inline]
    pub fn len(&self) -> usize {
        self.stack.len()
    }

    #[inline]
    pub fn truncate(&mut self, len: usize) {
        self.stack.truncate(len);
    }

    /// Returns how many of the chains do not stop short.
    #[inline]
    pub fn add_chains(
        &mut self,
        state: &State,
        jumpers: Bits,
        hash_move: Option<u16>,
        budget: &mut Budget,
    ) -> usize {
        let mut whole = 0;
        self.chains.add(&mut self.stack, (state, jumpers), CHAINS_AT_NODE, budget, |chain, _| {
            whole += usize::from(!chain.stops_short);
            let bonus = if Some(move_key(chain)) == hash_move { HASH_MOVE } else { 0 };
            Ranked { item: chain, rank: bonus + rank_of_chain(state, chain) }
        });
        whole
    }

    #[inline]
    pub fn add_steps(&mut self, state: &State, hash_move: Option<u16>, ply: i32) {
        let history = &self.history[state.side_to_move() as usize];
        let killer = self.killers[ply as usize];
        let crowning_points = state.crowning_points();
        let kings = state.kings();
        state.for_each_step(|step| {
            let rank = match move_key(step) {
                key if Some(key) == hash_move => HASH_MOVE,
                _ if crowning_points.contains(step.to) && !kings.contains(step.from) => CROWNING,
                key if key == killer => KILLER,
                key => history[usize::from(key)].into(),
            };
            self.stack.push(Ranked { item: step, rank });
        });
    }

    /// Swaps the best move at or after `index` into `index`. Most nodes need only one or two moves,
    /// so sorting them all would be wasted.
    #[inline]
    pub fn pick(&mut self, index: usize) -> Option<Move> {
        let rest = self.stack.get_mut(index..)?;
        let mut best = 0;
        let mut best_rank = rest.first()?.rank;
        for (offset, next) in rest.iter().enumerate() {
            if next.rank > best_rank {
                best = offset;
                best_rank = next.rank;
            }
        }
        rest.swap(0, best);
        Some(rest[0].item)
    }

    /// Updates the killer and history tables: the move at `index` caused a cutoff, and the moves in
    /// `first..index` did not.
    pub fn record_cutoff(
        &mut self,
        state: &State,
        first: usize,
        index: usize,
        depth: i32,
        ply: i32,
    ) {
        if !self.stack[index].item.is_step() {
            return;
        }
        self.killers[ply as usize] = move_key(self.stack[index].item);
        let change = (depth * depth * 16).min(MAX_HISTORY / 8);
        for (offset, tried) in self.stack[first..=index].iter().enumerate() {
            let history =
                &mut self.history[state.side_to_move() as usize][usize::from(move_key(tried.item))];
            let signed = if first + offset == index { change } else { -change };
            *history += (signed - i32::from(*history) * change / MAX_HISTORY) as i16;
        }
    }
}
