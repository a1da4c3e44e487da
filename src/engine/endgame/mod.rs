//! Endgame tables: exact results for the last few pieces on any board, built on demand by
//! retrograde analysis.
//!
//! The tables hold no offenders: a huff is judged by looking up the position after the removal.

mod army;
mod index;
mod solver;
mod symmetry;
mod table;

use self::{
    army::{Army, ArmyRanker, MAX_ARMY, Material},
    index::{ArmyIndex, entry_index},
    solver::Solver,
    table::EndingTable,
};
use super::{Budget, score::WIN};
use crate::rules::{
    Directions, Position, Return, RuleSet,
    kernel::{Bits, State},
};

/// The tables of one game go up to as many pieces as fit in this many entries, which bounds their
/// memory and the time to build them.
const MAX_ENTRIES: u64 = 5_000_000;

/// The two sides of an ending, the greater first.
type Materials = [Material; 2];

pub struct EndgameTables {
    rules: RuleSet,
    max_pieces: usize,
    ranking: ArmyRanker,
    /// Indexed by `Material::slot`.
    armies: Vec<ArmyIndex>,
    /// The finished tables, indexed by `table_slot`.
    tables: Vec<Option<Box<EndingTable>>>,
    /// The table that was being built when the budget ran out.
    solver: Option<Solver>,
}

impl EndgameTables {
    /// Tables for these rules, with nothing built yet.
    pub fn new(rules: RuleSet) -> Self {
        let ranking = ArmyRanker::new(rules);
        Self {
            rules,
            max_pieces: max_pieces(rules, &ranking),
            ranking,
            armies: (0..Material::SLOTS).map(|_| ArmyIndex::default()).collect(),
            tables: (0..Material::SLOTS * Material::SLOTS).map(|_| None).collect(),
            solver: None,
        }
    }

    pub fn are_for(&self, rules: RuleSet) -> bool {
        self.rules == rules
    }

    /// The most pieces that a table can have, or 0 if the rules have no tables.
    pub fn max_pieces(&self) -> usize {
        self.max_pieces
    }

    /// Builds every table that `position` can lead to, as far as the budget allows, and returns
    /// whether they are finished. The position must have the tables' rules.
    pub fn build_for(&mut self, position: &Position, budget: &mut Budget) -> bool {
        let state = position.state();
        let [own, enemies] =
            [state.own(), state.enemies()].map(|side| Army::new(side, state.kings()).material());
        let is_reachable = |&[first, second]: &Materials| {
            (own.leads_to(first) && enemies.leads_to(second))
                || (own.leads_to(second) && enemies.leads_to(first))
        };
        let rules = self.rules;
        let endings = (2..=self.max_pieces).flat_map(|pieces| endings(rules, pieces));
        endings.filter(is_reachable).all(|materials| self.build(materials, budget))
    }

    /// The score for the side to move after `quiet` turns without progress, or `None` if the table
    /// is not built. The result is exact, apart from repetitions of earlier positions.
    ///
    /// The turns in a win are an upper bound that best play lowers with every turn. They are far
    /// above the shortest win only if that is longer than what is left of the draw count.
    pub fn score(&self, position: &Position, quiet: i32) -> Option<i32> {
        self.score_of(position.state(), quiet)
    }

    /// `quiet` is -1 just after a huff, because the move to come is part of a turn that made
    /// progress.
    #[inline]
    pub(super) fn score_of(&self, state: &State, quiet: i32) -> Option<i32> {
        if state.occupied().len() > self.max_pieces { None } else { self.probe(state, quiet) }
    }

    fn probe(&self, state: &State, quiet: i32) -> Option<i32> {
        if state.own().is_empty() {
            return Some(-WIN);
        } else if state.enemies().is_empty() {
            return Some(WIN);
        } else if quiet >= state.quiet_limit() as i32 {
            return Some(if state.has_turn() { 0 } else { -WIN });
        }
        Some(self.look_up(state, Bits::EMPTY, quiet)?.max(self.huff_score(state)?))
    }

    /// The score of the best huff, or the lowest score if there is no huff.
    fn huff_score(&self, state: &State) -> Option<i32> {
        let mut best = -WIN;
        for offender in state.offenders() {
            if state.enemies().len() == 1 {
                return Some(WIN - 1);
            }
            best = best.max(self.look_up(state, offender.into(), -1)?);
        }
        Some(best)
    }

    fn look_up(&self, state: &State, huffed: Bits, quiet: i32) -> Option<i32> {
        let own = Army::new(state.own(), state.kings());
        let enemies = Army::new(state.enemies() - huffed, state.kings());
        let table = self.tables[table_slot([own.material(), enemies.material()])].as_ref()?;
        let find = |army: Army, side| {
            let seen = army.seen_by(side, state.geometry());
            self.armies[army.material().slot()].find(seen, &self.ranking)
        };
        let side = state.side_to_move();
        Some(table.score(entry_index(find(own, side), find(enemies, side.opponent())), quiet))
    }

    /// Returns whether the table is finished.
    fn build(&mut self, materials: Materials, budget: &mut Budget) -> bool {
        if self.tables[table_slot(materials)].is_some() {
            return true;
        }
        for material in materials {
            if !self.armies[material.slot()].fill(material, &self.ranking, budget) {
                return false;
            }
        }
        let paused = self.solver.take().filter(|solver| solver.materials == materials);
        let mut solver = paused.unwrap_or_else(|| Solver::new(materials, self));
        let is_finished = solver.run(self, budget);
        if is_finished {
            self.tables[table_slot(materials)] = Some(Box::new(solver.table));
        } else {
            self.solver = Some(solver);
        }
        is_finished
    }

    fn army_indexes(&self, materials: Materials) -> [&ArmyIndex; 2] {
        materials.map(|material| &self.armies[material.slot()])
    }
}

impl Default for EndgameTables {
    fn default() -> Self {
        Self::new(RuleSet::default())
    }
}

#[inline]
fn table_slot([first, second]: [Material; 2]) -> usize {
    first.slot().max(second.slot()) * Material::SLOTS + first.slot().min(second.slot())
}

/// Every ending of this many pieces, each after the endings that a crowning can turn it into.
fn endings(rules: RuleSet, pieces: usize) -> Vec<Materials> {
    let mut endings = Vec::new();
    for fewer in 1..=pieces / 2 {
        for first in Material::all(rules, pieces - fewer) {
            let seconds = Material::all(rules, fewer).filter(|&second| second <= first);
            endings.extend(seconds.map(|second| [first, second]));
        }
    }
    endings.sort_by_key(|[first, second]| first.men() + second.men());
    endings
}

fn max_pieces(rules: RuleSet, ranking: &ArmyRanker) -> usize {
    // The tables hold no trails, and assume that a step makes progress only by crowning.
    if rules.returning() != Return::Free || rules.steps() != Directions::Any {
        return 0;
    }
    let mut entries = 0;
    for pieces in 2..=MAX_ARMY + 1 {
        for [first, second] in endings(rules, pieces) {
            let halves = if first == second { 1 } else { 2 };
            let placements = ranking.count(first) * ranking.count(second);
            entries += halves * placements / ranking.symmetries.len() as u64;
        }
        if entries > MAX_ENTRIES {
            return pieces - 1;
        }
    }
    MAX_ARMY + 1
}
