//! What the pieces and the board sound like, from each theme's `sounds.json`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::synth::{Partial, SampleBuffer, spread};

/// How far one take strays from the data, as shares of each value.
const FREQUENCY_SPREAD: f32 = 0.05;
const GAIN_SPREAD: f32 = 0.3;
const TIME_SPREAD: f32 = 0.15;
/// Each bounce has this share of the strength of the impact before it.
const BOUNCE_GAIN: f32 = 0.55;
/// A king's partials are this much lower, and ring this much longer.
const KING_WEIGHT: f32 = 1.4;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SoundMaterial {
    /// The theme's id.
    #[serde(skip)]
    pub name: &'static str,
    pub takes: usize,
    /// The most semitones by which a take is played higher or lower.
    pub(super) pitch_spread: f32,
    pub(super) lift: ImpactSound,
    pub(super) set_down: ImpactSound,
    pub(super) capture: ImpactSound,
    pub(super) tray: ImpactSound,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ImpactSound {
    partials: Vec<Partial>,
    /// When the piece strikes again, in seconds after the first impact.
    #[serde(default)]
    bounces: Vec<f32>,
}

impl SoundMaterial {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<SoundMaterial>> = LazyLock::new(|| {
            let files: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sounds_files.rs"));
            let parse = |json| serde_json::from_str(json).expect("the tests read the materials");
            files.iter().map(|&(name, json)| SoundMaterial { name, ..parse(json) }).collect()
        });
        &ALL
    }

    /// The material's place in [`Self::all`].
    pub fn index_of(name: &str) -> Option<usize> {
        Self::all().iter().position(|material| material.name == name)
    }
}

impl ImpactSound {
    /// Adds one take. The buffer's random numbers decide how it differs from the others.
    pub fn add_to(&self, buffer: &mut SampleBuffer, is_king: bool) {
        let weight = if is_king { KING_WEIGHT } else { 1.0 };
        let mut strength = 1.0;
        for time in [0.0].iter().chain(&self.bounces) {
            let at = time * (1.0 + spread(buffer.rng, TIME_SPREAD));
            for partial in &self.partials {
                let hz = partial.hz / weight * (1.0 + spread(buffer.rng, FREQUENCY_SPREAD));
                let gain = partial.gain * strength * (1.0 + spread(buffer.rng, GAIN_SPREAD));
                let decay = partial.decay * weight * (1.0 + spread(buffer.rng, TIME_SPREAD));
                buffer.add(at, Partial { hz, gain, decay, ..*partial });
            }
            strength *= BOUNCE_GAIN;
        }
    }
}
