//! Composes phrases from a melody's motifs, and synthesises their notes.

use std::collections::VecDeque;

use rand::{RngExt, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::score::{Instrument, Melody, MotifNote, between};
use crate::sound::{
    loudness::normalise,
    synth::{RATE, SampleBuffer, frequency_ratio, sample_count, smoothstep, spread},
};

const FIRST_NOTE_AFTER: f32 = 2.0;
const GRACE_NOTE_SECONDS: f32 = 0.09;
/// Each note of a cadence is this much slower than the one before.
const RITARDANDO: f32 = 1.07;
const RUBATO: f32 = 0.05;
/// The second string of a pair is this much sharper, which makes the two beat slowly.
const COURSE_DETUNE: f32 = 1.002;

struct ScheduledNote {
    /// In seconds from the start of the music.
    start: f64,
    degree: i32,
    /// Relative to an accented note.
    decibels: f32,
}

pub(super) struct Composer {
    pub melody: &'static Melody,
    notes: VecDeque<ScheduledNote>,
    /// Where the next note that is composed will start.
    end: f64,
    last_motif: usize,
}

impl Composer {
    pub fn new(melody: &'static Melody, rng: &mut ChaCha8Rng) -> Self {
        let last_motif = rng.random_range(0..melody.motifs.len());
        Self { melody, notes: VecDeque::new(), end: FIRST_NOTE_AFTER.into(), last_motif }
    }

    /// The start and the samples of the next note, if it starts before `time`.
    pub fn next_note_before(&mut self, time: f64, rng: &mut ChaCha8Rng) -> Option<(f64, Vec<f32>)> {
        if self.notes.is_empty() {
            self.compose_phrase(rng);
        }
        let note = self.notes.pop_front_if(|note| note.start < time)?;
        let Melody { instrument, scale, tonic_hz, lufs, .. } = self.melody;
        let steps = scale.len() as i32;
        let octave = note.degree.div_euclid(steps) as f32;
        let semitones = scale[note.degree.rem_euclid(steps) as usize] + 12.0 * octave;
        let samples = instrument.play(tonic_hz * frequency_ratio(semitones), rng);
        Some((note.start, normalise(samples, lufs + note.decibels)))
    }

    fn compose_phrase(&mut self, rng: &mut ChaCha8Rng) {
        let melody = self.melody;
        let beat = between(rng, melody.beat);
        let motif = self.another_motif(rng);
        self.add_motif(motif, 0, beat, 1.0, rng);
        // The answer is the same motif from another degree, or a new motif.
        match [-1, 1, 2, 0, 0].choose(rng) {
            Some(&shift) if shift != 0 => self.add_motif(motif, shift, beat, 1.0, rng),
            _ => {
                let answer = self.another_motif(rng);
                self.add_motif(answer, 0, beat, 1.0, rng);
            }
        }
        if let Some(cadence) = melody.cadences.choose(rng) {
            self.add_motif(cadence, 0, beat, RITARDANDO, rng);
        }
        self.end += f64::from(between(rng, melody.rest));
    }

    fn another_motif(&mut self, rng: &mut ChaCha8Rng) -> &'static [MotifNote] {
        let motifs = &self.melody.motifs;
        self.last_motif =
            (self.last_motif + rng.random_range(1..motifs.len().max(2))) % motifs.len();
        &motifs[self.last_motif]
    }

    fn add_motif(
        &mut self,
        motif: &[MotifNote],
        shift: i32,
        mut beat: f32,
        slowing: f32,
        rng: &mut ChaCha8Rng,
    ) {
        if let Some(&degree) = self.melody.bass.choose(rng) {
            self.add_note(degree, -4.0, 0.03);
        }
        for &(degree, beats) in motif {
            let is_long = beats >= 1.0;
            let mut seconds = beats * beat * (1.0 + spread(rng, RUBATO));
            if is_long && rng.random::<f32>() < self.melody.ornament {
                self.add_note(degree + shift + 1, -7.0, GRACE_NOTE_SECONDS);
                seconds -= GRACE_NOTE_SECONDS;
            }
            let decibels = between(rng, if is_long { [-2.0, 0.0] } else { [-6.0, -3.0] });
            self.add_note(degree + shift, decibels, seconds);
            beat *= slowing;
        }
    }

    fn add_note(&mut self, degree: i32, decibels: f32, seconds: f32) {
        self.notes.push_back(ScheduledNote { start: self.end, degree, decibels });
        self.end += f64::from(seconds);
    }
}

impl Instrument {
    fn play(&self, hz: f32, rng: &mut ChaCha8Rng) -> Vec<f32> {
        match *self {
            Self::Plucked { decay, brightness } => {
                let mut samples = vec![0.0; sample_count(6.0 * decay)];
                let plucked_at = between(rng, [0.11, 0.2]);
                for hz in [hz, hz * COURSE_DETUNE] {
                    add_string(&mut samples, hz, decay, brightness, plucked_at);
                }
                let length = samples.len() as f32;
                for (index, sample) in samples.iter_mut().enumerate() {
                    let index = index as f32;
                    *sample *= smoothstep(index / (0.002 * RATE))
                        * smoothstep(5.0 * (1.0 - index / length));
                }
                samples
            }
            Self::Partials(ref partials) => {
                let mut buffer = SampleBuffer::new(rng);
                buffer.add_note(0.0, partials, hz, 1.0);
                buffer.finish()
            }
        }
    }
}

/// A Karplus-Strong string: a pulse goes round a delay line of one period, and loses a little of
/// its treble each time. `plucked_at` is a share of the string's length.
fn add_string(samples: &mut [f32], hz: f32, decay: f32, brightness: f32, plucked_at: f32) {
    // The low-pass filter in the loop delays the pulse too.
    let damping = 0.7 * (1.0 - brightness);
    let period = RATE / hz - damping / (1.0 - damping);
    let whole = (period as usize).max(2);
    let fraction = period.fract();
    let pulse = |index| if (index as f32) < plucked_at * whole as f32 { 1.0 } else { 0.0 };
    let mut line: VecDeque<f32> = (0..whole).map(pulse).collect();
    let mean = line.iter().sum::<f32>() / whole as f32;
    let sustain = (-1.0 / (decay * hz)).exp();
    for value in &mut line {
        *value -= mean;
    }
    let mut previous = 0.0;
    let mut filtered = 0.0;
    let mut body = 0.0;
    for sample in samples {
        let delayed = line.pop_front().unwrap_or_default();
        filtered += (1.0 - damping) * (delayed + fraction * (previous - delayed) - filtered);
        previous = delayed;
        line.push_back(sustain * filtered);
        body += 0.4 * brightness * (filtered - body);
        *sample += body;
    }
}
