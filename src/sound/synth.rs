//! The building blocks of every sound: decaying sine waves, and bands of noise.

use std::f32::consts::{FRAC_PI_4, PI, TAU};

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use serde::Deserialize;

pub const SAMPLE_RATE: u32 = 48_000;
pub(super) const RATE: f32 = SAMPLE_RATE as f32;
/// A more sudden start is heard as a click.
const SHORTEST_ATTACK: f32 = 0.0012;
/// After this many decay times, a partial is 61 dB down.
const AUDIBLE_DECAYS: f32 = 7.0;
const HIGHEST_HZ: f32 = 16_000.0;

/// A sample for the left ear and one for the right.
pub type StereoFrame = [f32; 2];

pub(super) fn sample_count(seconds: f32) -> usize {
    (seconds * RATE) as usize
}

pub(super) fn frequency_ratio(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

/// A random number between `-limit` and `limit`.
pub(super) fn spread(rng: &mut ChaCha8Rng, limit: f32) -> f32 {
    limit * (2.0 * rng.random::<f32>() - 1.0)
}

/// Equal-power panning from -1 (left) to 1, as in Web Audio's `StereoPannerNode`.
pub(super) fn pan_gains(pan: f32) -> StereoFrame {
    let (right, left) = ((pan + 1.0) * FRAC_PI_4).sin_cos();
    [left, right]
}

pub(super) fn smoothstep(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}

/// One component of a sound, which swells for `attack` seconds, and then falls to 37% in every
/// `decay` seconds.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Partial {
    pub hz: f32,
    pub gain: f32,
    pub decay: f32,
    #[serde(default)]
    pub attack: f32,
    /// Above 0, the partial is a band of noise whose width is this share of `hz`.
    #[serde(default)]
    pub width: f32,
}

impl Partial {
    pub const fn sine(hz: f32, gain: f32, decay: f32) -> Self {
        Self { hz, gain, decay, attack: 0.0, width: 0.0 }
    }
}

/// White noise through two band-pass filters, scaled to an RMS of about 1.
#[derive(Default)]
pub(super) struct NoiseBand {
    integrators: [[f32; 2]; 2],
    tuning: f32,
    width: f32,
    feedback: f32,
    scale: f32,
}

impl NoiseBand {
    /// `width` is a share of `hz`.
    pub fn tune(&mut self, hz: f32, width: f32) {
        self.tuning = (PI * hz.min(HIGHEST_HZ) / RATE).tan();
        self.width = width;
        self.feedback = 1.0 / (1.0 + self.tuning * (self.tuning + width));
        self.scale = (6.0 * RATE / (PI * hz * width)).sqrt();
    }

    /// Each filter is a trapezoidal state-variable filter, which stays stable while it is retuned.
    pub fn sample(&mut self, rng: &mut ChaCha8Rng) -> f32 {
        let mut signal = spread(rng, self.scale);
        for [band_state, low_state] in &mut self.integrators {
            let band = self.feedback * (*band_state + self.tuning * (signal - *low_state));
            *low_state += 2.0 * self.tuning * band;
            *band_state = 2.0 * band - *band_state;
            signal = self.width * band;
        }
        signal
    }
}

/// A mono sound that grows as components are added to it.
pub(super) struct SampleBuffer<'a> {
    samples: Vec<f32>,
    pub rng: &'a mut ChaCha8Rng,
}

impl<'a> SampleBuffer<'a> {
    pub fn new(rng: &'a mut ChaCha8Rng) -> Self {
        Self { samples: Vec::new(), rng }
    }

    pub fn add(&mut self, at: f32, partial: Partial) {
        let Partial { hz, gain, decay, attack, width } = partial;
        if hz > HIGHEST_HZ {
            return;
        }
        let attack = attack.max(SHORTEST_ATTACK);
        let range = self.reserve(at, attack + AUDIBLE_DECAYS * decay);
        let attack_samples = sample_count(attack);
        let fade = (-1.0 / (decay * RATE)).exp();
        let mut level = gain;
        let mut noise = NoiseBand::default();
        noise.tune(hz, width);
        let (sin, cos) = (TAU * hz / RATE).sin_cos();
        let (mut x, mut y) = (1.0, 0.0);
        for (index, sample) in self.samples[range].iter_mut().enumerate() {
            (x, y) = (x * cos - y * sin, x * sin + y * cos);
            let wave = if width > 0.0 { noise.sample(self.rng) } else { y };
            if index < attack_samples {
                *sample += wave * level * smoothstep(index as f32 / attack_samples as f32);
            } else {
                *sample += wave * level;
                level *= fade;
            }
        }
    }

    /// Adds `partials` whose `hz` are multiples of the note's.
    pub fn add_note(&mut self, at: f32, partials: &[Partial], hz: f32, gain: f32) {
        for partial in partials {
            self.add(at, Partial { hz: hz * partial.hz, gain: gain * partial.gain, ..*partial });
        }
    }

    /// Noise that swells and dies away, while its pitch glides from one frequency to another.
    pub fn add_sweep(&mut self, seconds: f32, [from_hz, to_hz]: [f32; 2], width: f32, gain: f32) {
        let range = self.reserve(0.0, seconds);
        let length = range.len() as f32;
        let mut noise = NoiseBand::default();
        for (index, sample) in self.samples[range].iter_mut().enumerate() {
            let progress = index as f32 / length;
            if index % 64 == 0 {
                noise.tune(from_hz + (to_hz - from_hz) * progress, width);
            }
            let swell = smoothstep(progress / 0.35) * smoothstep((1.0 - progress) / 0.65);
            *sample += gain * swell * noise.sample(self.rng);
        }
    }

    fn reserve(&mut self, at: f32, seconds: f32) -> std::ops::Range<usize> {
        let start = sample_count(at);
        let end = start + sample_count(seconds);
        self.samples.resize(self.samples.len().max(end), 0.0);
        start..end
    }

    /// Fades the last tenth to silence.
    pub fn finish(mut self) -> Vec<f32> {
        let tail = self.samples.len() / 10;
        for (index, sample) in self.samples.iter_mut().rev().take(tail).enumerate() {
            *sample *= smoothstep(index as f32 / tail as f32);
        }
        self.samples
    }
}
