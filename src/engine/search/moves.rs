//! Lists moves for the search, the most promising first.

use std::cmp::Reverse;

use super::MAX_PLY;
use crate::{
    engine::Budget,
    rules::{Captures, PointSet, Position, Turn},
};

/// A king among kings can have 100,000 chains. Past this many, only the richest are searched,
/// which keeps time and memory in bounds.
const MOST_CHAINS: usize = 1024;
const FAVOURITE: i32 = 1 << 30;
const WHOLE_CAPTURE: i32 = 1 << 28;
const CROWNING: i32 = 1 << 20;
const KILLER: i32 = 1 << 19;
const MOST_CREDIT: i32 = 1 << 14;

#[derive(Clone, Copy)]
pub struct Move {
    pub turn: Turn,
    /// Whether it leaves an offender, and so usually costs a piece.
    pub offends: bool,
    rank: i32,
}

/// One stack holds the lists of all the nodes in the current line.
pub struct Moves {
    stack: Vec<Move>,
    /// How well each step has done for each side, by its ends.
    credit: [[i16; 1024]; 2],
    /// The step that last refuted a line at each ply.
    killers: [u16; MAX_PLY + 1],
}

impl Default for Moves {
    fn default() -> Self {
        Self { stack: Vec::new(), credit: [[0; 1024]; 2], killers: [0; MAX_PLY + 1] }
    }
}

/// A move's two ends in ten bits. Only used for ordering, so routes that share them do no harm.
#[inline]
pub fn ends(turn: Turn) -> u16 {
    turn.origin()
        .zip(turn.destination())
        .map_or(0, |(from, to)| (from.index() << 5 | to.index()) as u16)
}

impl Moves {
    #[inline]
    pub fn len(&self) -> usize {
        self.stack.len()
    }

    #[inline]
    pub fn truncate(&mut self, len: usize) {
        self.stack.truncate(len);
    }

    /// The turns to choose from, huffs included.
    pub fn at_root(&mut self, position: &Position, budget: &mut Budget) -> Vec<Turn> {
        let mut turns = Vec::new();
        for huff in position.offenders().into_iter().map(Some).chain([None]) {
            let start = huff.map_or(position.forgiven(), |offender| position.without(offender));
            if let Some(offender) = huff.filter(|_| start.enemies().is_empty()) {
                return vec![Turn::huff_alone(offender)];
            } else if budget.spend(1) && !turns.is_empty() {
                break;
            }
            let jumpers = start.jumpers();
            self.add_chains(&start, jumpers, None, budget);
            if start.may_step(jumpers) {
                self.add_steps(&start, jumpers, None, 0);
            }
            turns.extend(self.stack.drain(..).map(|next| {
                (next.rank + i32::from(huff.is_some()) * 64, next.turn.with_huff(huff))
            }));
        }
        turns.sort_by_key(|&(rank, _)| Reverse(rank));
        turns.into_iter().map(|(_, turn)| turn).collect()
    }

    /// Returns how many of the chains are whole.
    #[inline]
    pub fn add_chains(
        &mut self,
        position: &Position,
        jumpers: PointSet,
        favourite: Option<u16>,
        budget: &mut Budget,
    ) -> usize {
        let (first, stack) = (self.stack.len(), &mut self.stack);
        let has_huffing = position.rules().captures() == Captures::Huff;
        let (mut whole, mut all, mut least_rank) = (0, 0, i32::MIN);
        position.for_each_chain(jumpers, &mut |turn, is_whole| {
            (whole, all) = (whole + usize::from(is_whole), all + 1);
            let offends = has_huffing && !is_whole;
            let bonus = if Some(ends(turn)) == favourite { FAVOURITE } else { 0 };
            let rank =
                bonus + if offends { KILLER } else { WHOLE_CAPTURE } + 64 * turn.jumps() as i32;
            if rank > least_rank {
                stack.push(Move { turn, offends, rank });
            }
            if stack.len() - first == 2 * MOST_CHAINS {
                stack[first..].sort_by_key(|next| Reverse(next.rank));
                stack.truncate(first + MOST_CHAINS);
                least_rank = stack[first + MOST_CHAINS - 1].rank;
            }
        });
        budget.spend(all / 8);
        whole
    }

    #[inline]
    pub fn add_steps(
        &mut self,
        position: &Position,
        jumpers: PointSet,
        favourite: Option<u16>,
        ply: i32,
    ) {
        let offends = !jumpers.is_empty() && position.rules().captures() == Captures::Huff;
        let (credit, killer) =
            (&self.credit[position.side_to_move() as usize], self.killers[ply as usize]);
        position.for_each_step(&mut |turn| {
            let rank = match ends(turn) {
                ends if Some(ends) == favourite => FAVOURITE,
                _ if crowns(position, turn) => CROWNING,
                ends if ends == killer => KILLER,
                ends => credit[usize::from(ends) % 1024].into(),
            };
            self.stack.push(Move { turn, offends, rank });
        });
    }

    /// Brings the best of the moves from `index` on to `index`. Most nodes need only one or two, so
    /// sorting them all would be wasted.
    #[inline]
    pub fn pick(&mut self, index: usize) -> Option<Move> {
        let rest = self.stack.get_mut(index..)?;
        let (mut best, mut best_rank) = (0, rest.first()?.rank);
        for (offset, next) in rest.iter().enumerate() {
            if next.rank > best_rank {
                (best, best_rank) = (offset, next.rank);
            }
        }
        rest.swap(0, best);
        Some(rest[0])
    }

    /// Notes that the move at `index` refuted the line, and that those from `first` up to it did not.
    pub fn reward(
        &mut self,
        position: &Position,
        first: usize,
        index: usize,
        depth: i32,
        ply: i32,
    ) {
        if self.stack[index].turn.jumps() > 0 {
            return;
        }
        self.killers[ply as usize] = ends(self.stack[index].turn);
        let change = (depth * depth * 16).min(MOST_CREDIT / 8);
        for (offset, tried) in self.stack[first..=index].iter().enumerate() {
            let credit =
                &mut self.credit[position.side_to_move() as usize][usize::from(ends(tried.turn))];
            let signed = if first + offset == index { change } else { -change };
            *credit += (signed - i32::from(*credit) * change / MOST_CREDIT) as i16;
        }
    }
}

#[inline]
pub fn crowns(position: &Position, turn: Turn) -> bool {
    turn.destination().is_some_and(|to| position.crowning_points().contains(to))
        && turn.origin().is_some_and(|from| !position.kings().contains(from))
}
