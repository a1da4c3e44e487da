//! What kind of place each point is, and how far it is from others.

use super::RuleFamily;
use crate::rules::{
    Board, RuleSet, Side,
    kernel::{Bit, Bits, Geometry},
};

/// Numbers the points that differ other than by left and right, as White sees them: row by row,
/// and from the edge inward.
pub fn point_classes(rules: RuleSet) -> [usize; Bit::COUNT] {
    let board = rules.board();
    let (geometry, mut places) = (board.geometry(), [0; Bit::COUNT]);
    let (mut rest, mut first) = (board.points(), 0);
    while let Some(bit) = rest.first().and_then(|point| geometry.bit(point)) {
        let row = geometry.points_of(geometry.row_of(bit));
        for (index, bit) in row.into_iter().filter_map(|point| geometry.bit(point)).enumerate() {
            places[bit.index()] = first + index.min(row.len() - 1 - index);
        }
        (rest, first) = (rest - row, first + row.len().div_ceil(2));
    }
    // Where nothing goes forward the two ends are alike too. A large board needs that, or its
    // rarely visited points get weights that only say who was already winning.
    if RuleFamily::of(rules) == RuleFamily::NoKings && board != Board::Square {
        let opposite = |index| geometry.seen_by(Side::Black, Bit::new(index)).index();
        return std::array::from_fn(|index| places[index].min(places[opposite(index)]));
    }
    places
}

/// How many steps along the lines lead from each point to the nearest of `targets`.
pub fn distances(geometry: &Geometry, targets: Bits) -> [i32; Bit::COUNT] {
    let (mut distances, mut reached) = ([0; Bit::COUNT], targets);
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
