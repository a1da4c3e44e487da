//! Endgame tables: exact results for up to four pieces on the square, built on demand by retrograde
//! analysis.
//!
//! The tables hold no offenders: a huff is judged by looking up the position after the removal.

mod one_against_one;
mod placement;
mod solver;

use self::{
    placement::{Material, Placement},
    solver::Solver,
};
use super::{
    Budget,
    score::{WIN, turns_to_end},
};
use crate::rules::{Captures, Position, Preset, RuleSet, kernel::State};

pub const MAX_PIECES: usize = 4;

#[derive(Default)]
pub struct EndgameTables {
    rules: RuleSet,
    /// Indexed by `Material::slot`. An entry is 0 for a draw, and otherwise one more than the turns
    /// to the end, which are odd if the side to move wins. An unfinished table is empty here.
    tables: Vec<Vec<u8>>,
    /// The table that was being built when the budget ran out.
    solver: Option<Solver>,
}

impl EndgameTables {
    /// Whether there can be tables for these rules.
    pub fn supports(rules: RuleSet) -> bool {
        let preset = rules.with_captures(Captures::Huff).preset();
        rules.captures() != Captures::Free
            && matches!(preset, Some(Preset::Dama | Preset::Alquerque))
    }

    /// Whether the tables built so far are for these rules.
    pub fn are_for(&self, rules: RuleSet) -> bool {
        self.rules == rules && !self.tables.is_empty()
    }

    /// Builds every table that `position` can lead to, or as much as the budget allows.
    pub fn build_for(&mut self, position: &Position, budget: &mut Budget) {
        if !self.are_for(position.rules()) {
            *self = Self {
                rules: position.rules(),
                tables: vec![Vec::new(); Material::SLOTS],
                solver: None,
            };
        }
        let present = Placement::of(position.state()).material();
        for material in Material::all(self.rules, MAX_PIECES)
            .into_iter()
            .filter(|&later| present.leads_to(later))
        {
            while self.tables[material.slot()].is_empty() {
                if budget.spend(1024) {
                    return;
                } else if material.pieces() == 2 {
                    one_against_one::solve(self, material);
                    continue;
                }
                let mut solver =
                    self.solver.take().unwrap_or_else(|| Solver::new(self.rules, material));
                if solver.run(self, budget) {
                    solver.store_into(&mut self.tables);
                } else {
                    self.solver = Some(solver);
                }
            }
        }
    }

    /// The exact score for the side to move, after `quiet` turns without progress. `None` if the
    /// table is not built, or if a draw for lack of progress might come before the result.
    pub fn score(&self, position: &Position, quiet: i32) -> Option<i32> {
        self.score_of(position.state(), quiet)
    }

    #[inline]
    pub(super) fn score_of(&self, state: &State, quiet: i32) -> Option<i32> {
        let pieces = state.occupied().len();
        if pieces > MAX_PIECES {
            return None;
        }
        let score = score_with(state, quiet, |placement, quiet| self.entry(placement, quiet))?;
        (pieces <= 2 || score == 0 || quiet + turns_to_end(score) <= state.quiet_limit() as i32)
            .then_some(score)
    }

    /// The most turns that any win takes, among the endings of this many pieces built so far.
    pub fn longest_win(&self, pieces: u32) -> u8 {
        let tables = self.tables.iter().filter(|table| table.len() == 25usize.pow(pieces));
        tables.flatten().max().map_or(0, |entry| entry.saturating_sub(1))
    }

    #[inline]
    fn entry(&self, placement: Placement, quiet: i32) -> Option<u8> {
        let material = placement.material();
        let index = if material.pieces() == 2 {
            one_against_one::index(placement, quiet)
        } else {
            placement.index()
        };
        self.tables.get(material.slot())?.get(index).copied()
    }
}

/// The best score over declining the huff and each possible huff.
#[inline]
fn score_with(
    state: &State,
    quiet: i32,
    entry: impl Fn(Placement, i32) -> Option<u8>,
) -> Option<i32> {
    if state.own().is_empty() {
        return Some(-WIN);
    } else if !state.offenders().is_empty() && state.enemies().len() == 1 {
        return Some(WIN - 1);
    }
    let mut best = decode(entry(Placement::of(state), quiet)?);
    for offender in state.offenders() {
        best = best.max(decode(entry(Placement::without(state, offender.into()), -1)?));
    }
    Some(best)
}

#[inline]
fn decode(entry: u8) -> i32 {
    match i32::from(entry) - 1 {
        -1 => 0,
        turns if turns % 2 == 1 => WIN - turns,
        turns => turns - WIN,
    }
}

fn encode(score: i32) -> u8 {
    turns_to_end(score) as u8 + 1
}
