//! The network in floating point, and its training by gradient descent with the Adam optimiser.

use std::array;

use crate::engine::evaluation::{
    inputs::{INPUTS, PIECE_INPUTS},
    network::{FIRST_WIDTH, SECOND_WIDTH, UNIT_SCALE, WEIGHT_SCALE},
};
use rand::{Rng, RngExt};

use super::samples::{InputPermutation, Sample, ValueScale};

/// Where each part starts in the list of weights, which has the order of the network's file.
const SECOND: usize = INPUTS * FIRST_WIDTH;
const SECOND_BIASES: usize = SECOND + SECOND_WIDTH * FIRST_WIDTH;
const OUTPUT: usize = SECOND_BIASES + SECOND_WIDTH;
const WEIGHTS: usize = OUTPUT + SECOND_WIDTH;
/// Counts are scaled down to about the size of the other inputs, so that one rate suits all.
const COUNT_SCALE: f32 = 0.125;
const WEIGHT_DECAY: f32 = 0.02;

pub struct FloatNetwork(Vec<f32>);

struct Activations {
    first: [f32; FIRST_WIDTH],
    second: [f32; SECOND_WIDTH],
    output: f32,
}

impl FloatNetwork {
    /// The output's weights start at 0, so the first games count only material. So do the pieces'
    /// weights, so that those of unused inputs stay 0 and the file compresses well.
    pub fn random(random: &mut impl Rng) -> Self {
        let mut weights = vec![0.0; WEIGHTS];
        weights[PIECE_INPUTS * FIRST_WIDTH..SECOND].fill_with(|| random.random_range(-0.03..0.03));
        weights[SECOND..SECOND_BIASES].fill_with(|| random.random_range(-0.15..0.15));
        // A unit that starts below 0 for every position would never learn.
        weights[SECOND - FIRST_WIDTH..SECOND].fill(0.15);
        weights[SECOND_BIASES..OUTPUT].fill(0.3);
        Self(weights)
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let stored = bytes.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)));
        Self(stored.enumerate().map(|(index, weight)| weight / fixed_point_scale(index)).collect())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.0.iter().enumerate();
        let stored = weights.map(|(index, weight)| (weight * fixed_point_scale(index)).round());
        stored.flat_map(|weight| (weight as i16).to_le_bytes()).collect()
    }

    /// The root of the mean square error, in men.
    pub fn error(&self, samples: &[Sample], scale: ValueScale) -> f32 {
        let identity: InputPermutation = array::from_fn(|input| input);
        let error = |sample| self.forward(sample, &identity).output - sample.target(scale);
        (samples.iter().map(|it| error(it).powi(2)).sum::<f32>() / samples.len() as f32).sqrt()
    }

    fn forward(&self, sample: &Sample, symmetry: &InputPermutation) -> Activations {
        let mut first = [0.0; FIRST_WIDTH];
        for (start, value) in rows(sample, symmetry) {
            add_scaled(&mut first, &self.0[start..], value);
        }
        let first = first.map(|unit| unit.max(0.0));
        let second: [f32; SECOND_WIDTH] = array::from_fn(|unit| {
            let sum = dot(&first, &self.0[SECOND + unit * FIRST_WIDTH..]);
            (sum + self.0[SECOND_BIASES + unit]).max(0.0)
        });
        Activations { first, second, output: dot(&second, &self.0[OUTPUT..]) }
    }
}

pub struct Trainer {
    pub model: FloatNetwork,
    gradient: Vec<f32>,
    momentum: Vec<f32>,
    variance: Vec<f32>,
    steps: u32,
}

impl Trainer {
    pub fn new(model: FloatNetwork) -> Self {
        let zeros = vec![0.0; WEIGHTS];
        Self { model, gradient: zeros.clone(), momentum: zeros.clone(), variance: zeros, steps: 0 }
    }

    /// Backpropagates one sample's error.
    pub fn add_gradient(
        &mut self,
        sample: &Sample,
        symmetry: &InputPermutation,
        scale: ValueScale,
    ) {
        let Activations { first, second, output } = self.model.forward(sample, symmetry);
        let weights = &self.model.0;
        // The Huber loss: a game that turned on one blunder should not outweigh many others.
        let error = (output - sample.target(scale)).clamp(-1.0, 1.0);
        let mut first_errors = [0.0; FIRST_WIDTH];
        for unit in (0..SECOND_WIDTH).filter(|&unit| second[unit] > 0.0) {
            let unit_error = error * weights[OUTPUT + unit];
            let start = SECOND + unit * FIRST_WIDTH;
            self.gradient[OUTPUT + unit] += error * second[unit];
            self.gradient[SECOND_BIASES + unit] += unit_error;
            add_scaled(&mut self.gradient[start..], &first, unit_error);
            add_scaled(&mut first_errors, &weights[start..], unit_error);
        }
        let first_errors: [f32; FIRST_WIDTH] =
            array::from_fn(|unit| if first[unit] > 0.0 { first_errors[unit] } else { 0.0 });
        for (start, value) in rows(sample, symmetry) {
            add_scaled(&mut self.gradient[start..], &first_errors, value);
        }
    }

    /// Applies the gradient that has been added since the last step.
    pub fn step(&mut self, rate: f32) {
        const WARM_UP_STEPS: f32 = 300.0;
        self.steps += 1;
        let rate = rate * (self.steps as f32 / WARM_UP_STEPS).min(1.0);
        let moments = self.momentum.iter_mut().zip(&mut self.variance);
        let weights = self.model.0.iter_mut().zip(&self.gradient);
        for ((weight, &gradient), (momentum, variance)) in weights.zip(moments) {
            // The tiny terms keep the moments from becoming subnormal numbers, which are slow.
            *momentum = 0.9 * *momentum + 0.1 * gradient + 1e-20;
            *variance = 0.995 * *variance + 0.005 * gradient * gradient + 1e-8;
            *weight -= rate * (*momentum / variance.sqrt() + WEIGHT_DECAY * *weight);
        }
        self.gradient.fill(0.0);
    }
}

/// For each of the sample's inputs, where its weights start and its scaled value.
fn rows<'a>(
    sample: &'a Sample,
    symmetry: &'a InputPermutation,
) -> impl Iterator<Item = (usize, f32)> {
    sample.inputs.iter().map(|&(input, value)| {
        let input = symmetry[usize::from(input)];
        (input * FIRST_WIDTH, f32::from(value) * input_scale(input))
    })
}

fn input_scale(input: usize) -> f32 {
    if (PIECE_INPUTS..INPUTS - 1).contains(&input) { COUNT_SCALE } else { 1.0 }
}

fn fixed_point_scale(index: usize) -> f32 {
    match index {
        ..SECOND => UNIT_SCALE as f32 * input_scale(index / FIRST_WIDTH),
        SECOND_BIASES..OUTPUT => UNIT_SCALE as f32,
        _ => WEIGHT_SCALE as f32,
    }
}

/// Adds `factor` times the first `FIRST_WIDTH` of `values` to `sums`.
#[inline]
fn add_scaled(sums: &mut [f32], values: &[f32], factor: f32) {
    for (sum, value) in sums[..FIRST_WIDTH].iter_mut().zip(&values[..FIRST_WIDTH]) {
        *sum += factor * value;
    }
}

/// Keeps eight partial sums, so that the compiler may vectorise the loop.
#[inline]
fn dot<const N: usize>(values: &[f32; N], weights: &[f32]) -> f32 {
    let mut sums = [0.0; 8];
    for (values, weights) in values.as_chunks::<8>().0.iter().zip(weights[..N].as_chunks::<8>().0) {
        sums = array::from_fn(|lane| sums[lane] + values[lane] * weights[lane]);
    }
    sums.iter().sum()
}
