//! Hashes of positions, the same on every platform.

use crate::rules::{
    Directions, FarRow, Return, Side,
    kernel::{Bits, State},
};

/// Arbitrary constants, so that the same points hash differently as enemies, kings or offenders.
const SALTS: [u64; 4] =
    [0x243f_6a88_85a3_08d3, 0x1319_8a2e_0370_7344, 0xa409_3822_299f_31d0, 0x082e_fa98_ec4e_6c89];

#[inline]
pub fn position_hash(state: &State) -> u64 {
    let mut key = mix(state.own().0) ^ mix(state.enemies().0 ^ SALTS[0]);
    key ^= SALTS[1] * state.side_to_move() as u64;
    if !(state.kings() | state.offenders()).is_empty() {
        key ^= mix(state.kings().0 ^ SALTS[2]) ^ mix(state.offenders().0 ^ SALTS[3]);
    }
    if state.rules().returning() == Return::Free { key } else { key ^ trails_hash(state) }
}

fn trails_hash(state: &State) -> u64 {
    let rules = state.rules();
    // The trail behind a man that cannot move backward is irrelevant. Leaving that part out of the
    // hash gives many more transpositions.
    let one_way = rules.steps() == Directions::Forward
        && rules.jumps() == Directions::Forward
        && rules.far_row() != FarRow::Crown;
    let mut key = 0;
    for side in Side::BOTH {
        for piece in state.pieces(side) {
            let relevant =
                if one_way { state.geometry().not_behind(piece, side) } else { !Bits::EMPTY };
            let salt = SALTS[0].wrapping_mul(piece.index() as u64 + 2);
            key ^= mix((state.trail(piece) & relevant).0 ^ salt);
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
