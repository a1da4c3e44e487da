//! Renders a score without end, a chunk at a time.

use rand_chacha::ChaCha8Rng;

use super::{
    ambience::NoiseSwellGenerator,
    melody::Composer,
    reverb::Reverb,
    score::{MusicScore, between},
};
use crate::sound::synth::{StereoFrame, pan_gains, sample_count, spread};

pub(super) const CHUNK_SECONDS: f32 = 0.5;
const DROPLET_PAN: f32 = 0.7;

pub(super) struct ScoreRenderer {
    pub score: &'static MusicScore,
    composers: Vec<Composer>,
    washes: Vec<NoiseSwellGenerator>,
    /// When each of the score's kinds of droplet next falls.
    next_droplets: Vec<f64>,
    reverb: Reverb,
    /// The notes that have started, mixed, from `time` on.
    ahead: Vec<StereoFrame>,
    /// When the next chunk starts, in seconds.
    time: f64,
}

impl ScoreRenderer {
    pub fn new(score: &'static MusicScore, rng: &mut ChaCha8Rng) -> Self {
        Self {
            score,
            composers: score.melodies.iter().map(|melody| Composer::new(melody, rng)).collect(),
            washes: score.washes.iter().map(NoiseSwellGenerator::new).collect(),
            next_droplets: vec![0.0; score.droplets.len()],
            reverb: Reverb::new(),
            ahead: Vec::new(),
            time: 0.0,
        }
    }

    pub fn next_chunk(&mut self, rng: &mut ChaCha8Rng) -> Vec<StereoFrame> {
        let end = self.time + f64::from(CHUNK_SECONDS);
        for composer in &mut self.composers {
            while let Some((start, samples)) = composer.next_note_before(end, rng) {
                mix_into(&mut self.ahead, start - self.time, &samples, composer.melody.pan);
            }
        }
        for (droplets, next) in self.score.droplets.iter().zip(&mut self.next_droplets) {
            while *next < end {
                let pan = spread(rng, DROPLET_PAN);
                mix_into(&mut self.ahead, *next - self.time, &droplets.play(rng), pan);
                *next += f64::from(between(rng, droplets.gap));
            }
        }
        self.time = end;

        let length = sample_count(CHUNK_SECONDS);
        self.ahead.resize(self.ahead.len().max(length), [0.0; 2]);
        let mut chunk: Vec<StereoFrame> = self.ahead.drain(..length).collect();
        self.reverb.apply(&mut chunk);
        for wash in &mut self.washes {
            wash.add_to(&mut chunk, rng);
        }
        chunk
    }
}

fn mix_into(frames: &mut Vec<StereoFrame>, seconds: f64, samples: &[f32], pan: f32) {
    let start = sample_count(seconds as f32);
    frames.resize(frames.len().max(start + samples.len()), [0.0; 2]);
    let [left, right] = pan_gains(pan);
    for (frame, sample) in frames[start..].iter_mut().zip(samples) {
        frame[0] += left * sample;
        frame[1] += right * sample;
    }
}
