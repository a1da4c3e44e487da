//! Hashes of positions, the same on every platform.

use crate::rules::{Directions, FarRow, PointSet, Position, Return, Side};

#[inline]
pub fn of(position: &Position) -> u64 {
    let pair = |low: PointSet, high: PointSet| u64::from(low.bits()) | u64::from(high.bits()) << 32;
    let pieces = pair(position.own(), position.enemies()) | (position.side_to_move() as u64) << 31;
    let extras = pair(position.kings(), position.offenders());
    let trails = if position.rules().returning() == Return::Free { 0 } else { of_trails(position) };
    mix(mix(pieces) ^ extras ^ trails)
}

fn of_trails(position: &Position) -> u64 {
    let rules = position.rules();
    // A man that can never go back has no use for the trail behind it. Leaving that out lets many
    // more positions share their results.
    let one_way = rules.steps() == Directions::Forward
        && rules.jumps() == Directions::Forward
        && rules.far_row() != FarRow::Crown;
    let mut key = 0;
    for side in Side::BOTH {
        for point in position.pieces(side) {
            let trail = position.trail(point)
                & if one_way { point.not_behind(side) } else { PointSet::ALL };
            key ^= mix(u64::from(trail.bits()) << 8 | (point.index() as u64 + 1));
        }
    }
    key
}

/// Makes every bit of the result depend on every bit of the input.
#[inline]
pub fn mix(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits ^ bits >> 32
}
