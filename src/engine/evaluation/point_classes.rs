//! Groups symmetric points so that they share a weight, and measures distances between points.

use super::RuleFamily;
use crate::rules::{
    Board, RuleSet, Side,
    kernel::{Bit, Bits, Geometry},
};

/// The class of each point, as White sees the board. Mirror images share a class. Classes are
/// numbered row by row, from the edge inward.
pub fn point_classes(rules: RuleSet) -> [usize; Bit::COUNT] {
    let board = rules.board();
    let geometry = board.geometry();
    let mut classes = [0; Bit::COUNT];
    let mut rest = board.points();
    let mut first = 0;
    while let Some(bit) = rest.first().and_then(|point| geometry.bit(point)) {
        let row = geometry.points_of(geometry.row_of(bit));
        for (index, bit) in row.into_iter().filter_map(|point| geometry.bit(point)).enumerate() {
            classes[bit.index()] = first + index.min(row.len() - 1 - index);
        }
        rest -= row;
        first += row.len().div_ceil(2);
    }
    // Where direction does not matter, the two ends of the board share classes too. Otherwise the
    // rarely visited points of a large board get weights that only reflect who was already winning.
    if RuleFamily::of(rules) == RuleFamily::NoKings && board != Board::Square {
        let opposite = |index| geometry.seen_by(Side::Black, Bit::new(index)).index();
        return std::array::from_fn(|index| classes[index].min(classes[opposite(index)]));
    }
    classes
}

/// How many steps along the lines lead from each point to the nearest of `targets`.
pub fn distances(geometry: &Geometry, targets: Bits) -> [i32; Bit::COUNT] {
    let mut distances = [0; Bit::COUNT];
    let mut reached = targets;
    for steps in 1.. {
        let ring = geometry.shifts.neighbours(reached) - reached;
        if ring.is_empty() {
            break;
        }
        for bit in ring {
            distances[bit.index()] = steps;
        }
        reached |= ring;
    }
    distances
}
