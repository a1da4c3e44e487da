//! What the game asks of a platform's audio, and the rules that every platform mixes by.

use super::voice::Voice;

/// The time constant with which the music's gain follows [`AudioCommand::SetMusic`].
pub const MUSIC_RAMP_SECONDS: f32 = 0.15;
/// Beyond this amplitude, [`soft_limit`] is as good as constant.
pub const LIMITER_RANGE: f32 = 2.0;
const LIMITER_KNEE: f32 = 0.75;
/// Leaves room for the overshoot of a conversion to the device's sample rate.
const LIMITER_CEILING: f32 = 0.95;

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Message))]
pub enum AudioCommand {
    Play(Voice),
    /// Chooses the music. It pauses while `gain` is 0.
    SetMusic {
        score: &'static str,
        gain: f32,
    },
    /// The player has pressed something, which starts the music or keeps it going.
    ExtendMusic,
    Vibrate {
        millis: u32,
    },
}

/// Leaves a sample of the mix as it is up to a knee, and rounds off a larger one short of clipping.
pub fn soft_limit(sample: f32) -> f32 {
    let excess = sample.abs() - LIMITER_KNEE;
    if excess <= 0.0 {
        return sample;
    }
    let room = LIMITER_CEILING - LIMITER_KNEE;
    (LIMITER_KNEE + room * excess / excess.hypot(room)).copysign(sample)
}
