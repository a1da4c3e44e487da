//! A neural network with two hidden layers of rectified linear units, in fixed-point arithmetic.
//!
//! A network's file is a list of little-endian `i16`, in the order of the fields of [`Network`].

use std::array;

use wide::{i16x8, i32x4};

use super::inputs::{INPUTS, RuleFamily, for_each_input};
use crate::{engine::score::MAN, rules::kernel::State};

pub const FIRST_WIDTH: usize = 96;
pub const SECOND_WIDTH: usize = 16;
/// The integer that stands for 1 in a hidden unit, and so in the first layer and in the biases.
pub const UNIT_SCALE: i32 = 512;
/// The integer that stands for 1 in the weights of the later layers.
pub const WEIGHT_SCALE: i32 = 256;
/// Keeps a position that is unlike any in training from scoring like a win.
const MAX_OUTPUT: i64 = 20 * MAN as i64;

/// One value for each unit of the first layer.
type Row = [i16x8; FIRST_WIDTH / 8];

pub struct Network {
    family: RuleFamily,
    /// A row for each input.
    first: Box<[Row; INPUTS]>,
    /// A row for each unit of the second layer.
    second: [Row; SECOND_WIDTH],
    second_biases: [i16; SECOND_WIDTH],
    output: [i16; SECOND_WIDTH],
}

impl Network {
    /// Weights that are missing from `bytes` are 0, so an empty file leaves only the material.
    pub fn from_bytes(family: RuleFamily, bytes: &[u8]) -> Self {
        let mut weights = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut next = |_| weights.next().unwrap_or(0);
        let mut next_row =
            |_| array::from_fn(|_| i16x8::from(array::from_fn::<_, 8, _>(&mut next)));
        Self {
            family,
            first: Box::new(array::from_fn(&mut next_row)),
            second: array::from_fn(&mut next_row),
            second_biases: array::from_fn(&mut next),
            output: array::from_fn(&mut next),
        }
    }

    /// What the side to move is expected to gain, in hundredths of a man.
    pub fn output(&self, state: &State) -> i32 {
        let mut first = Row::default();
        for_each_input(
            self.family,
            state,
            #[inline(always)]
            |input, value| {
                for (unit, &weights) in first.iter_mut().zip(&self.first[input]) {
                    *unit += weights * i16x8::splat(value);
                }
            },
        );
        let first = first.map(|units| units.max(i16x8::ZERO));
        let mut sum = 0;
        for unit in 0..SECOND_WIDTH {
            let products = first.iter().zip(&self.second[unit]);
            let dot = products.fold(i32x4::ZERO, |dot, (units, &weights)| dot + units.dot(weights));
            let second = dot.reduce_add() / WEIGHT_SCALE + i32::from(self.second_biases[unit]);
            sum += i64::from(second.max(0)) * i64::from(self.output[unit]);
        }
        let output = sum * i64::from(MAN) / i64::from(UNIT_SCALE * WEIGHT_SCALE);
        output.clamp(-MAX_OUTPUT, MAX_OUTPUT) as i32
    }
}
