//! Synthesises the effects and the music, so that no recording has to be downloaded. See
//! `docs/sound.md`.

mod command;
mod effect;
mod instruments;
pub mod loudness;
mod material;
#[cfg(not(target_arch = "wasm32"))]
pub mod mixer;
mod music;
#[cfg(not(target_arch = "wasm32"))]
pub mod output;
mod synth;
mod voice;

pub use self::{
    command::{AudioCommand, LIMITER_RANGE, MUSIC_RAMP_SECONDS, soft_limit},
    effect::Sound,
    material::SoundMaterial,
    music::{MusicPlayer, MusicScore},
    synth::{SAMPLE_RATE, StereoFrame},
    voice::{SoundRequest, SoundTake, Voice, VoicePicker},
};
