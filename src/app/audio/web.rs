//! Plays through the page's Web Audio, which mixes off the page's own thread.

use bevy::prelude::*;

use super::queue::send_sounds;
pub use crate::platform::page::can_vibrate;
use crate::{
    platform::page,
    sound::{
        AudioCommand, LIMITER_RANGE, MUSIC_RAMP_SECONDS, SAMPLE_RATE, SoundTake, Voice, soft_limit,
    },
};

/// On each side of zero.
const LIMITER_STEPS: i16 = 128;

pub fn plugin(app: &mut App) {
    let limiter: Vec<f32> = (-LIMITER_STEPS..=LIMITER_STEPS)
        .map(|step| soft_limit(LIMITER_RANGE * f32::from(step) / f32::from(LIMITER_STEPS)))
        .collect();
    page::configure_audio(SAMPLE_RATE, &limiter, LIMITER_RANGE);
    app.add_systems(Last, forward_commands.after(send_sounds));
}

/// `added` lists the takes that the page has, in its order.
fn forward_commands(mut commands: MessageReader<AudioCommand>, mut added: Local<Vec<SoundTake>>) {
    for &command in commands.read() {
        match command {
            AudioCommand::Play(Voice { take, gain, pan, rate, delay })
                if page::can_play_sound() =>
            {
                let index = added.iter().position(|&it| it == take).unwrap_or(added.len());
                if index == added.len() {
                    page::add_sound(&take.samples());
                    added.push(take);
                }
                page::play_sound(index, gain, pan, rate, delay);
            }
            AudioCommand::Play(_) => {}
            AudioCommand::SetMusic { score, gain } => {
                page::set_music(score, gain, MUSIC_RAMP_SECONDS)
            }
            AudioCommand::ExtendMusic => page::extend_music(),
            AudioCommand::Vibrate { millis } => page::vibrate(millis),
        }
    }
}
