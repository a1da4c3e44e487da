//! Retrograde analysis of one material, with each side to move. The work can be paused and resumed.
//!
//! Round `n` settles the positions that are `n` turns from the end. A position is revisited only
//! when the result of one of its steps has just been settled, or in the round given by its
//! captures. Positions that are never settled are draws.

use std::ops::ControlFlow;

use super::{
    EndgameTables, encode,
    placement::{Material, Placement},
    score_with,
};
use crate::{
    engine::{
        Budget,
        score::{WIN, add_distance, turns_to_end},
    },
    rules::RuleSet,
};

pub struct Solver {
    rules: RuleSet,
    /// One table for each side to move, or a single table if both sides have the same material.
    tables: Vec<PartialTable>,
    /// The positions to examine in each round.
    queues: Vec<Vec<Placement>>,
    round: usize,
}

struct PartialTable {
    material: Material,
    entries: Vec<u8>,
    /// The last round for which each position was queued, to avoid queueing it twice.
    queued_for: Vec<u8>,
}

impl Solver {
    pub fn new(rules: RuleSet, material: Material) -> Self {
        let mut materials = vec![material, material.swapped()];
        materials.dedup();
        let mut everything = Vec::new();
        let partial_tables = materials.into_iter().map(|material| {
            material.for_each_placement(rules, &mut |placement| everything.push(placement));
            PartialTable {
                material,
                entries: vec![0; material.table_size()],
                queued_for: vec![0; material.table_size()],
            }
        });
        Self { rules, tables: partial_tables.collect(), queues: vec![everything], round: 0 }
    }

    /// Returns whether the tables are finished. `solved` must have every ending that this one can
    /// turn into.
    pub fn run(&mut self, solved: &EndgameTables, budget: &mut Budget) -> bool {
        while self.round < self.queues.len() {
            while let Some(placement) = self.queues[self.round].pop() {
                self.consider(placement, solved);
                if budget.spend(2) {
                    return false;
                }
            }
            self.queues[self.round] = Vec::new();
            self.round += 1;
        }
        true
    }

    pub fn store_into(self, tables: &mut [Vec<u8>]) {
        for PartialTable { material, entries, .. } in self.tables {
            tables[material.slot()] = entries;
        }
    }

    fn consider(&mut self, placement: Placement, solved: &EndgameTables) {
        let side = usize::from(placement.material() != self.tables[0].material);
        if self.tables[side].entries[placement.index()] != 0 {
            return;
        }
        match self.best_so_far(placement, solved) {
            0 => {}
            score if turns_to_end(score) as usize > self.round => {
                self.round_mut(turns_to_end(score) as usize).push(placement)
            }
            score => self.settle(side, placement, score),
        }
    }

    /// The best score so far, counting unsettled positions as draws.
    fn best_so_far(&self, placement: Placement, solved: &EndgameTables) -> i32 {
        let entry = |placement: Placement, quiet| {
            let table = self.tables.iter().find(|table| table.material == placement.material());
            table.map_or_else(
                || solved.entry(placement, quiet),
                |table| Some(table.entries[placement.index()]),
            )
        };
        // Stop at a score that cannot be improved: even rounds settle only losses, and odd rounds
        // no win quicker than the round itself.
        let enough = match self.round {
            0 => WIN - 1,
            round if round % 2 == 0 => 0,
            round => WIN - round as i32,
        };
        let state = placement.state(self.rules);
        let mut scratch = placement.state(self.rules);
        let jumpers = state.jumpers();
        let mut best = -WIN;
        let _ = state.try_for_each_move(&mut |next, _| {
            let score = scratch.with_move(next, jumpers, |after| score_with(after, 0, entry));
            best = best.max(add_distance(-score.unwrap_or(0), 1));
            if best < enough { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        // Ignore a win found in an even round: the position is already queued for that win's round.
        if enough == 0 { best.min(0) } else { best }
    }

    fn settle(&mut self, side: usize, placement: Placement, score: i32) {
        for placement in [placement, placement.mirrored()] {
            self.tables[side].entries[placement.index()] = encode(score);
        }
        let next = self.round + 1;
        let mut queue = std::mem::take(self.round_mut(next));
        let other_side = (side + 1) % self.tables.len();
        let other = &mut self.tables[other_side];
        placement.for_each_predecessor(self.rules, |earlier| {
            let earlier = earlier.canonical();
            let index = earlier.index();
            if other.entries[index] == 0
                && std::mem::replace(&mut other.queued_for[index], next as u8) != next as u8
            {
                queue.push(earlier);
            }
        });
        self.queues[next] = queue;
    }

    fn round_mut(&mut self, round: usize) -> &mut Vec<Placement> {
        if self.queues.len() <= round {
            self.queues.resize(round + 1, Vec::new());
        }
        &mut self.queues[round]
    }
}
