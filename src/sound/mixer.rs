//! Mixes the voices and the music on the desktop. In a browser, Web Audio does this.

use std::{collections::VecDeque, sync::Arc};

use super::{
    command::{MUSIC_RAMP_SECONDS, soft_limit},
    synth::{RATE, StereoFrame, pan_gains},
    voice::Voice,
};

/// 100 dB down.
const SILENCE: f32 = 1e-5;

#[derive(Default)]
pub struct Mixer {
    voices: Vec<PlayingVoice>,
    pub(super) music: VecDeque<StereoFrame>,
    pub(super) wanted_music_gain: f32,
    music_gain: f32,
    /// Counts the frames that were not silent.
    pub(super) audible_frames: u64,
}

struct PlayingVoice {
    samples: Arc<[f32]>,
    gains: StereoFrame,
    rate: f64,
    /// In samples. It is negative during the voice's delay.
    position: f64,
}

impl Mixer {
    pub fn play(&mut self, voice: Voice, samples: Arc<[f32]>) {
        self.voices.push(PlayingVoice {
            samples,
            gains: pan_gains(voice.pan).map(|gain| gain * voice.gain),
            rate: voice.rate.into(),
            position: (-voice.delay * voice.rate * RATE).into(),
        });
    }

    pub fn next_frame(&mut self) -> StereoFrame {
        self.music_gain += (self.wanted_music_gain - self.music_gain) / (MUSIC_RAMP_SECONDS * RATE);
        let mut frame = [0.0; 2];
        if self.music_gain.max(self.wanted_music_gain) < SILENCE {
            self.music_gain = 0.0;
        } else if let Some(music) = self.music.pop_front() {
            frame = music.map(|sample| sample * self.music_gain);
        }
        self.voices.retain_mut(|voice| {
            let Some(sample) = voice.next_sample() else { return false };
            frame[0] += sample * voice.gains[0];
            frame[1] += sample * voice.gains[1];
            true
        });
        self.audible_frames += u64::from(frame[0].abs() + frame[1].abs() > SILENCE);
        frame.map(soft_limit)
    }
}

impl PlayingVoice {
    fn next_sample(&mut self) -> Option<f32> {
        let position = self.position;
        self.position += self.rate;
        if position < 0.0 {
            return Some(0.0);
        }
        let index = position as usize;
        let after = self.samples.get(index + 1)?;
        let before = self.samples[index];
        Some(before + (after - before) * (position - index as f64) as f32)
    }
}
