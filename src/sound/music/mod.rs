//! Music and ambience, composed as they play from a score in `assets/sounds/music.json`.

mod ambience;
mod melody;
mod renderer;
mod reverb;
mod score;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use self::renderer::{CHUNK_SECONDS, ScoreRenderer};
pub use self::score::MusicScore;
use super::synth::{RATE, StereoFrame, smoothstep};

const FADE_IN_SECONDS: f32 = 2.5;
const FADE_OUT_SECONDS: f32 = 8.0;
const SCORE_CHANGE_SECONDS: f32 = 0.5;

/// Plays the chosen score for a while after each input, and fades it in and out.
pub struct MusicPlayer {
    rng: ChaCha8Rng,
    chosen: Option<&'static MusicScore>,
    renderer: Option<ScoreRenderer>,
    seconds_left: f32,
    /// From 0 (silent) to 1.
    fade: f32,
}

impl MusicPlayer {
    /// The music fades out after this long without input, so that the device can be released.
    pub const SECONDS_AFTER_INPUT: f32 = 180.0;

    pub fn new(seed: u64) -> Self {
        let rng = ChaCha8Rng::seed_from_u64(seed);
        Self { rng, chosen: None, renderer: None, seconds_left: 0.0, fade: 0.0 }
    }

    pub fn choose(&mut self, name: &str) {
        self.chosen = MusicScore::all().iter().find(|score| score.name == name);
    }

    pub fn extend(&mut self) {
        self.seconds_left = Self::SECONDS_AFTER_INPUT;
    }

    /// Ends the music without a fade, until the next [`Self::extend`].
    pub fn stop(&mut self) {
        self.renderer = None;
        self.seconds_left = 0.0;
        self.fade = 0.0;
    }

    pub fn is_playing(&self) -> bool {
        self.renderer.is_some() || (self.chosen.is_some() && self.seconds_left > 0.0)
    }

    /// The next half second, or `None` once the music has faded out.
    pub fn next_chunk(&mut self) -> Option<Vec<StereoFrame>> {
        if self.renderer.is_none() && self.seconds_left > 0.0 {
            self.renderer = self.chosen.map(|score| ScoreRenderer::new(score, &mut self.rng));
        }
        let renderer = self.renderer.as_mut()?;
        let is_chosen = self.chosen.is_some_and(|score| score.name == renderer.score.name);
        let fade_per_second = if !is_chosen {
            -1.0 / SCORE_CHANGE_SECONDS
        } else if self.seconds_left > 0.0 {
            1.0 / FADE_IN_SECONDS
        } else {
            -1.0 / FADE_OUT_SECONDS
        };
        let mut chunk = renderer.next_chunk(&mut self.rng);
        for frame in &mut chunk {
            self.fade = (self.fade + fade_per_second / RATE).clamp(0.0, 1.0);
            *frame = frame.map(|sample| sample * smoothstep(self.fade));
        }
        self.seconds_left -= CHUNK_SECONDS;
        if self.fade == 0.0 {
            self.renderer = None;
        }
        Some(chunk)
    }
}
