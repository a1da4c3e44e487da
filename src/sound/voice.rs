//! Turns a request for a sound into a voice: a take, with its pitch and its gain.

use std::mem::discriminant;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{
    effect::Sound,
    loudness::{gain_of_decibels, normalise},
    material::SoundMaterial,
    synth::{SampleBuffer, frequency_ratio, spread},
};

const SUBDUED_DECIBELS: f32 = 2.0;
/// Sounds of one kind that start within this many seconds share their loudness.
const CROWD_SECONDS: f64 = 0.06;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SoundRequest {
    pub sound: Sound,
    /// From -1 (left) to 1.
    pub pan: f32,
    /// The speed of playback, which also shifts the pitch.
    pub rate: f32,
    /// In seconds.
    pub delay: f32,
    pub is_subdued: bool,
}

impl From<Sound> for SoundRequest {
    fn from(sound: Sound) -> Self {
        Self { sound, pan: 0.0, rate: 1.0, delay: 0.0, is_subdued: false }
    }
}

/// Names a buffer of samples, which a platform synthesises on first use and keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SoundTake {
    pub sound: Sound,
    /// An index into [`SoundMaterial::all`].
    pub material: usize,
    pub number: usize,
}

impl SoundTake {
    pub fn samples(self) -> Vec<f32> {
        let mut rng = ChaCha8Rng::seed_from_u64(self.number as u64);
        let mut buffer = SampleBuffer::new(&mut rng);
        self.sound.add_to(&mut buffer, &SoundMaterial::all()[self.material]);
        normalise(buffer.finish(), self.sound.lufs())
    }
}

/// One playing of a take. The fields that [`SoundRequest`] also has mean the same here.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Voice {
    pub take: SoundTake,
    pub gain: f32,
    pub pan: f32,
    pub rate: f32,
    pub delay: f32,
}

pub struct VoicePicker {
    rng: ChaCha8Rng,
    /// The latest sound of each kind.
    latest: Vec<LatestSound>,
}

#[derive(Clone, Copy)]
struct LatestSound {
    take: SoundTake,
    start: f64,
    /// How many sounds of its kind it started among, fading with time.
    crowd: f32,
}

impl VoicePicker {
    pub fn new(seed: u64) -> Self {
        Self { rng: ChaCha8Rng::seed_from_u64(seed), latest: Vec::new() }
    }

    /// `now` is in seconds, and `volume` is a gain.
    pub fn pick(&mut self, request: SoundRequest, material: usize, volume: f32, now: f64) -> Voice {
        let SoundRequest { sound, pan, mut rate, delay, is_subdued } = request;
        let is_same_kind = |it: &LatestSound| discriminant(&it.take.sound) == discriminant(&sound);
        let previous = self.latest.iter().position(is_same_kind).map(|it| self.latest.remove(it));

        let mut take = SoundTake { sound, material: 0, number: 0 };
        if sound.is_of_material() {
            let SoundMaterial { takes, pitch_spread, .. } = SoundMaterial::all()[material];
            let previous_number = previous.map_or(0, |it| it.take.number);
            take.material = material;
            take.number = (previous_number + self.rng.random_range(1..takes)) % takes;
            rate *= frequency_ratio(spread(&mut self.rng, pitch_spread));
        }

        let start = now + f64::from(delay);
        let overlap = |it: LatestSound| (1.0 - (start - it.start) / CROWD_SECONDS).clamp(0.0, 1.0);
        let crowd = 1.0 + previous.map_or(0.0, |it| it.crowd * overlap(it) as f32);
        self.latest.push(LatestSound { take, start, crowd });

        let mut gain = volume / crowd;
        if is_subdued {
            gain *= gain_of_decibels(-SUBDUED_DECIBELS.min(sound.lufs() - Sound::QUIETEST_LUFS));
        }
        Voice { take, gain, pan, rate, delay }
    }
}
