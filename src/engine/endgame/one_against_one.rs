//! The table for one piece against one. Ten turns without progress draw these endings, and some
//! wins need more, so the table has a layer for each value of that count.

use super::{
    EndgameTables, encode,
    placement::{Material, Placement},
    score_with,
};
use crate::{
    engine::score::{WIN, add_distance},
    rules::kernel::keep_visiting,
};

const LIMIT: i32 = 10;

/// `quiet` is -1 just after a huff, because the move to come is part of a turn that made progress.
pub fn index(placement: Placement, quiet: i32) -> usize {
    (quiet.min(LIMIT) + 1) as usize * placement.material().table_size() + placement.index()
}

/// Fills the layers from the limit downward, because a step leads only to the next layer up.
pub fn solve(endgames: &mut EndgameTables, material: Material) {
    let rules = endgames.rules;
    let mut placements = Vec::new();
    for material in [material, material.swapped()] {
        endgames.tables[material.slot()] = vec![0; (LIMIT as usize + 2) * material.table_size()];
        material.for_each_placement(rules, &mut |placement| placements.push(placement));
    }
    for quiet in (-1..=LIMIT).rev() {
        for &placement in &placements {
            let state = placement.state(rules);
            let mut best = -WIN;
            let _ = state.try_for_each_turn(&mut |turn, _| {
                let next = if state.makes_progress(turn) { 0 } else { quiet + 1 };
                let mut after = state;
                after.play(turn);
                if next >= LIMIT {
                    // The draw comes before any huff.
                    after.huff(None);
                }
                let score =
                    score_with(&after, next, |placement, quiet| endgames.entry(placement, quiet));
                best =
                    best.max(if quiet == LIMIT { 0 } else { add_distance(-score.unwrap_or(0), 1) });
                keep_visiting()
            });
            if best == 0 {
                continue;
            }
            for placement in [placement, placement.mirrored()] {
                endgames.tables[placement.material().slot()][index(placement, quiet)] =
                    encode(best);
            }
        }
    }
}
