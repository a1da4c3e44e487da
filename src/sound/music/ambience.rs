//! The sounds of a place: washes of noise, and droplets.

use std::f32::consts::TAU;

use rand_chacha::ChaCha8Rng;

use super::score::{Droplets, NoiseSwell, between};
use crate::sound::{
    loudness::gain_of_decibels,
    synth::{NoiseBand, RATE, StereoFrame, sample_count, smoothstep},
};

/// A wave breaks quickly, and draws back slowly.
const RISING_SHARE: f32 = 0.3;
const FRAMES_BETWEEN_TUNINGS: usize = 64;

pub(super) struct NoiseSwellGenerator {
    wash: &'static NoiseSwell,
    /// Each ear has noise of its own, which makes the sound wide.
    bands: [NoiseBand; 2],
    /// How far the current swell has gone, from 0 to 1.
    phase: f32,
    period: f32,
    height: f32,
}

impl NoiseSwellGenerator {
    pub fn new(wash: &'static NoiseSwell) -> Self {
        Self { wash, bands: Default::default(), phase: 1.0, period: 1.0, height: 0.0 }
    }

    pub fn add_to(&mut self, frames: &mut [StereoFrame], rng: &mut ChaCha8Rng) {
        let NoiseSwell { decibels, ebb_hz, swell_hz, width, depth, period } = *self.wash;
        for block in frames.chunks_mut(FRAMES_BETWEEN_TUNINGS) {
            if self.phase >= 1.0 {
                self.phase = 0.0;
                self.period = between(rng, period);
                self.height = between(rng, [0.5, 1.0]);
            }
            let ebb = smoothstep((1.0 - self.phase) / (1.0 - RISING_SHARE));
            let swell = self.height * smoothstep(self.phase / RISING_SHARE) * ebb * ebb;
            let gain = gain_of_decibels(decibels) * (1.0 - depth * (1.0 - swell));
            for (channel, band) in self.bands.iter_mut().enumerate() {
                band.tune(ebb_hz + (swell_hz - ebb_hz) * swell, width);
                for frame in &mut *block {
                    frame[channel] += gain * band.sample(rng);
                }
            }
            self.phase += block.len() as f32 / (self.period * RATE);
        }
    }
}

impl Droplets {
    pub(super) fn play(&self, rng: &mut ChaCha8Rng) -> Vec<f32> {
        let length = sample_count(between(rng, self.length));
        let hz = between(rng, self.hz);
        // Most drops are faint, and a few stand out.
        let gain = gain_of_decibels(self.decibels + between(rng, [-18.0, 0.0]));
        let mut phase: f32 = 0.0;
        let sample = |index| {
            let progress = index as f32 / length as f32;
            phase += TAU * hz * (1.0 + self.glide * progress) / RATE;
            gain * smoothstep(progress / 0.06) * (1.0 - progress).powi(3) * phase.sin()
        };
        (0..length).map(sample).collect()
    }
}
