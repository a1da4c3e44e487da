//! The format of a theme's `music.json`. Times are in seconds, and a pair is a range from which
//! each value is drawn at random.

use std::sync::LazyLock;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use serde::Deserialize;

use crate::sound::synth::Partial;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MusicScore {
    /// The theme's id.
    #[serde(skip)]
    pub name: &'static str,
    #[serde(default)]
    pub(super) melodies: Vec<Melody>,
    #[serde(default)]
    pub(super) washes: Vec<NoiseSwell>,
    #[serde(default)]
    pub(super) droplets: Vec<Droplets>,
}

/// A note: its degree of the scale, counted from 0 at the tonic, and its length in beats.
pub(super) type MotifNote = (i32, f32);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Melody {
    pub instrument: Instrument,
    /// The loudness of an accented note.
    pub lufs: f32,
    pub pan: f32,
    pub tonic_hz: f32,
    /// One octave, in semitones from the tonic.
    pub scale: Vec<f32>,
    pub beat: [f32; 2],
    /// A phrase is a motif, an answer to it, and a cadence.
    pub motifs: Vec<Vec<MotifNote>>,
    pub cadences: Vec<Vec<MotifNote>>,
    /// One of these degrees sounds under the start of each motif.
    pub bass: Vec<i32>,
    /// The chance that a long note has a grace note.
    pub ornament: f32,
    /// The silence between phrases.
    pub rest: [f32; 2],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub(super) enum Instrument {
    /// A pair of strings. `brightness` is from 0 to 1.
    Plucked { decay: f32, brightness: f32 },
    /// Each partial's `hz` is a multiple of the note's frequency.
    Partials(Vec<Partial>),
}

/// Unbroken noise that swells and ebbs, such as surf or wind.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct NoiseSwell {
    /// The level at the top of the highest swell, in dB of full scale.
    pub decibels: f32,
    pub ebb_hz: f32,
    pub swell_hz: f32,
    /// As a share of the frequency.
    pub width: f32,
    /// How much of the level ebbs away, from 0 to 1.
    pub depth: f32,
    pub period: [f32; 2],
}

/// Short glides of pitch, such as drops of water, chirps or ticks.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Droplets {
    /// The peak of the loudest one, in dB of full scale.
    pub decibels: f32,
    pub gap: [f32; 2],
    pub hz: [f32; 2],
    pub length: [f32; 2],
    /// The share by which the frequency rises from start to end.
    pub glide: f32,
}

impl MusicScore {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<MusicScore>> = LazyLock::new(|| {
            let files: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/music_files.rs"));
            let parse = |json| serde_json::from_str(json).expect("the tests read the scores");
            files.iter().map(|&(name, json)| MusicScore { name, ..parse(json) }).collect()
        });
        &ALL
    }
}

pub(super) fn between(rng: &mut ChaCha8Rng, [low, high]: [f32; 2]) -> f32 {
    low + (high - low) * rng.random::<f32>()
}
