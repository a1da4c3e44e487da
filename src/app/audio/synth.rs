//! Synthesises every sound, so that none has to be downloaded.
//!
//! Most sounds imitate struck wood: a few sine waves, of which the higher ones decay first.

use std::f32::consts::{PI, TAU};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub const SAMPLE_RATE: u32 = 44_100;
const RATE: f32 = SAMPLE_RATE as f32;
/// A pentatonic scale in semitones, so that any length of chain makes a tune.
const SCALE: [f32; 8] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];
const ROOT_NOTE_HZ: f32 = 392.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Menu,
    PickUp,
    Step,
    /// The jump with this number in its chain, from 0.
    Jump(usize),
    Huff,
    Crown,
    Refusal,
    Deal,
    Win,
    Loss,
    Draw,
}

impl Sound {
    pub fn all() -> impl Iterator<Item = Self> {
        use Sound::*;
        [Deal, Menu, PickUp, Step, Huff, Crown, Refusal, Win, Loss, Draw]
            .into_iter()
            .chain((0..SCALE.len()).map(Jump))
    }

    /// The sound's index in [`Sound::all`]. A very long chain stays on the top note.
    pub fn index(self) -> usize {
        Self::all().position(|sound| sound == self).unwrap_or(Self::all().count() - 1)
    }

    pub fn samples(self) -> Vec<f32> {
        let (seconds, peak) = match self {
            Self::Menu | Self::PickUp => (0.09, 0.13),
            Self::Step => (0.18, 0.36),
            Self::Jump(_) => (0.55, 0.42),
            Self::Refusal => (0.32, 0.28),
            Self::Huff => (0.75, 0.3),
            Self::Deal => (1.0, 0.2),
            Self::Crown => (1.5, 0.3),
            Self::Win => (2.6, 0.49),
            Self::Loss | Self::Draw => (1.9, 0.24),
        };
        let mut buffer = SampleBuffer(vec![0.0; (seconds * RATE) as usize]);
        match self {
            Self::Menu => buffer.add_knock(0.0, 760.0, 1.0),
            Self::PickUp => buffer.add_knock(0.0, 540.0, 1.0),
            Self::Step => buffer.add_knock(0.0, 250.0, 1.0),
            Self::Jump(jump_index) => {
                buffer.add_knock(0.0, 230.0, 1.0);
                buffer.add_marimba_note(0.004, SCALE[jump_index.min(SCALE.len() - 1)], 0.09, 0.8);
            }
            Self::Refusal => [(0.0, 170.0), (0.11, 140.0)]
                .into_iter()
                .for_each(|(at, pitch)| buffer.add_knock(at, pitch, 1.0)),
            Self::Huff => buffer.add_breath(),
            Self::Deal => (0..12).for_each(|n| {
                buffer.add_knock(0.28 + 0.052 * n as f32, 280.0 + 23.0 * (n * 7 % 12) as f32, 1.0)
            }),
            Self::Crown => {
                buffer.add_melody(0.085, &[0.0, 4.0, 7.0, 12.0, 16.0], &[7.0, 12.0, 19.0, 24.0])
            }
            Self::Win => buffer.add_fanfare(),
            Self::Loss => buffer.add_melody(0.26, &[0.0, -2.0, -5.0, -9.0], &[-12.0, -17.0]),
            Self::Draw => buffer.add_melody(0.26, &[-5.0, 2.0, -5.0], &[-5.0, 2.0]),
        }
        buffer.finish(peak)
    }
}

struct SampleBuffer(Vec<f32>);

impl SampleBuffer {
    /// A sine wave that fades in over 2 ms, because a sudden start is heard as a click, and then
    /// falls to a third in every `decay` seconds.
    fn add_tone(&mut self, at: f32, frequency: f32, decay: f32, loudness: f32) {
        let (sin, cos) = (TAU * frequency / RATE).sin_cos();
        let fade = (-1.0 / (decay * RATE)).exp();
        let (mut x, mut y) = (loudness, 0.0);
        let audible =
            self.0.iter_mut().skip((at * RATE) as usize).take((10.0 * decay * RATE) as usize);
        for (index, sample) in audible.enumerate() {
            let swell = (index as f32 / (0.002 * RATE)).min(1.0);
            *sample += y * swell * swell * (3.0 - 2.0 * swell);
            (x, y) = (fade * (x * cos - y * sin), fade * (x * sin + y * cos));
        }
    }

    /// A piece set down on a board.
    fn add_knock(&mut self, at: f32, pitch: f32, loudness: f32) {
        for (ratio, decay, share) in [
            (1.0, 0.02, 1.0),
            (1.58, 0.015, 0.7),
            (2.4, 0.011, 0.55),
            (3.9, 0.007, 0.4),
            (6.1, 0.004, 0.25),
        ] {
            self.add_tone(at, pitch * ratio, decay, loudness * share);
        }
    }

    fn add_marimba_note(&mut self, at: f32, semitones: f32, decay: f32, loudness: f32) {
        let pitch = ROOT_NOTE_HZ * (semitones / 12.0).exp2();
        self.add_tone(at, pitch, decay, loudness);
        self.add_tone(at, pitch * 3.98, decay * 0.22, loudness * 0.2);
    }

    /// Notes one after another, and then a chord.
    fn add_melody(&mut self, beat: f32, notes: &[f32], chord: &[f32]) {
        for (&note, beats) in notes.iter().zip(0u8..) {
            self.add_marimba_note(beat * f32::from(beats), note, 0.14, 1.0);
        }
        for (&note, strum) in chord.iter().zip(0u8..) {
            self.add_marimba_note(
                beat * notes.len() as f32 + 0.014 * f32::from(strum),
                note,
                0.26,
                0.6,
            );
        }
    }

    /// A rising run, a chord and high notes, timed to the wave of light in `board/effects/finale.rs`.
    fn add_fanfare(&mut self) {
        const CLIMAX: f32 = 0.78;
        let run = [-12.0, -8.0, -5.0, -3.0, 0.0, 2.0, 4.0, 7.0, 9.0];
        for (index, note) in run.into_iter().enumerate() {
            let part = index as f32 / run.len() as f32;
            self.add_marimba_note(CLIMAX * part, note, 0.13, 0.7 + 0.6 * part);
        }
        self.add_knock(CLIMAX, 98.0, 1.0);
        for (note, strum) in [-24.0, -12.0, -5.0, 0.0, 4.0, 7.0, 12.0].into_iter().zip(0u8..) {
            self.add_marimba_note(CLIMAX + 0.016 * f32::from(strum), note, 0.55, 0.6);
        }
        for (note, beats) in [16.0, 19.0, 24.0, 19.0, 24.0].into_iter().zip(2u8..) {
            self.add_marimba_note(CLIMAX + 0.09 * f32::from(beats), note, 0.16, 0.35);
        }
    }

    /// Noise through a band-pass filter whose frequency rises and falls, like a puff of breath.
    fn add_breath(&mut self) {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let length = self.0.len() as f32;
        let (mut low, mut band, mut soft) = (0.0, 0.0, 0.0);
        for (index, sample) in self.0.iter_mut().enumerate() {
            let swell = (PI * (index as f32 / length).sqrt()).sin().powi(2);
            let tuning = TAU * (380.0 + 800.0 * swell) / RATE;
            low += tuning * band;
            band += tuning * (rng.random_range(-1.0..1.0) - low - 0.7 * band);
            soft += 0.25 * (band - soft);
            *sample = soft * swell;
        }
    }

    /// Fades the end to silence, and scales the loudest sample to `peak`.
    fn finish(mut self, peak: f32) -> Vec<f32> {
        let tail = self.0.len() / 5;
        for (index, sample) in self.0.iter_mut().rev().take(tail).enumerate() {
            *sample *= (index as f32 / tail as f32).powi(2);
        }
        let loudest =
            self.0.iter().fold(f32::MIN_POSITIVE, |loudest, sample| sample.abs().max(loudest));
        self.0.into_iter().map(|sample| sample * peak / loudest).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn loudest<'a>(samples: impl Iterator<Item = &'a f32>) -> f32 {
        samples.fold(0.0, |loudest, sample| sample.abs().max(loudest))
    }

    #[test]
    fn every_sound_is_soft_and_starts_and_ends_in_silence() {
        for sound in Sound::all() {
            let samples = sound.samples();
            assert!(samples.iter().all(|sample| sample.is_finite()), "{sound:?}");
            // Two sounds at once still do not clip.
            assert!((0.1..0.5).contains(&loudest(samples.iter())), "{sound:?}");
            assert!(loudest(samples.iter().take(3)) < 1e-3, "{sound:?}");
            assert!(loudest(samples.iter().rev().take(50)) < 1e-3, "{sound:?}");
            assert!(
                samples.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.12),
                "{sound:?} clicks"
            );
        }
    }

    #[test]
    fn a_win_is_the_loudest_sound() {
        let energy = |sound: Sound| sound.samples().iter().map(|it| it * it).sum::<f32>();
        for other in Sound::all().filter(|&sound| sound != Sound::Win) {
            assert!(energy(Sound::Win) > 2.0 * energy(other), "{other:?}");
            assert!(loudest(Sound::Win.samples().iter()) > loudest(other.samples().iter()));
        }
    }

    #[test]
    fn a_chain_rises_in_pitch() {
        let crossings = |jump_index| {
            let ringing = &Sound::Jump(jump_index).samples()[SAMPLE_RATE as usize / 5..];
            ringing.windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count()
        };
        assert!(
            (1..SCALE.len()).all(|jump_index| crossings(jump_index) > crossings(jump_index - 1))
        );
        assert_eq!(Sound::Jump(11).index(), Sound::Jump(SCALE.len() - 1).index());
    }
}
