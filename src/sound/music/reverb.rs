//! A small Schroeder reverb, which puts the music at a distance behind the effects.

use crate::sound::synth::StereoFrame;

/// Delays in samples. They are primes, so that their echoes do not coincide.
const COMB_DELAYS: [[usize; 4]; 2] = [[1427, 1637, 1871, 2053], [1481, 1609, 1907, 2111]];
const ALL_PASS_DELAYS: [[usize; 2]; 2] = [[241, 601], [263, 569]];
const FEEDBACK: f32 = 0.82;
const DAMPING: f32 = 0.4;
const WET_GAIN: f32 = 0.06;

struct DelayLine {
    samples: Vec<f32>,
    position: usize,
    low_passed: f32,
}

impl DelayLine {
    fn new(length: usize) -> Self {
        Self { samples: vec![0.0; length], position: 0, low_passed: 0.0 }
    }

    fn comb(&mut self, input: f32) -> f32 {
        let delayed = self.samples[self.position];
        self.low_passed = delayed + DAMPING * (self.low_passed - delayed);
        self.write(input + FEEDBACK * self.low_passed);
        delayed
    }

    fn all_pass(&mut self, input: f32) -> f32 {
        let delayed = self.samples[self.position];
        let fed = input + 0.5 * delayed;
        self.write(fed);
        delayed - 0.5 * fed
    }

    fn write(&mut self, sample: f32) {
        // A tail that is left to decay ends in subnormal numbers, which are slow to multiply.
        self.samples[self.position] = if sample.abs() < 1e-12 { 0.0 } else { sample };
        self.position = (self.position + 1) % self.samples.len();
    }
}

pub(super) struct Reverb {
    combs: [[DelayLine; 4]; 2],
    all_passes: [[DelayLine; 2]; 2],
}

impl Reverb {
    pub fn new() -> Self {
        Self {
            combs: COMB_DELAYS.map(|delays| delays.map(DelayLine::new)),
            all_passes: ALL_PASS_DELAYS.map(|delays| delays.map(DelayLine::new)),
        }
    }

    pub fn apply(&mut self, frames: &mut [StereoFrame]) {
        for frame in frames {
            let input = frame[0] + frame[1];
            for (channel, sample) in frame.iter_mut().enumerate() {
                let echoes = self.combs[channel].iter_mut().map(|line| line.comb(input)).sum();
                let all_passes = self.all_passes[channel].iter_mut();
                *sample += WET_GAIN * all_passes.fold(echoes, |signal, line| line.all_pass(signal));
            }
        }
    }
}
