//! Chooses a sound for whatever happens. The speaker, which differs by platform, plays it.

#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
pub mod speaker;
mod synth;

use bevy::prelude::*;

pub use self::synth::{SAMPLE_RATE, Sound};
use super::{Preferences, Screen, board::CueStarted, table::Happened};
use crate::play::{Cue, Event, Mood};

#[derive(Message, Clone, Copy)]
pub struct PlaySound(pub Sound);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlaySound>().add_systems(PostUpdate, choose_sounds);
}

fn choose_sounds(
    mut cues: MessageReader<CueStarted>,
    mut happened: MessageReader<Happened>,
    screen: Res<State<Screen>>,
    mut play: MessageWriter<PlaySound>,
) {
    let of_cues = cues.read().filter_map(|started| match started.cue {
        Cue::Land { link, .. } => Some(link.map_or(Sound::Step, Sound::Jump)),
        Cue::Huff { .. } => Some(Sound::Huff),
        Cue::Crown(_) => Some(Sound::Crown),
        Cue::Finale(Mood::Triumph(_)) => Some(Sound::Win),
        Cue::Finale(Mood::Defeat) => Some(Sound::Loss),
        Cue::Finale(Mood::Drawn) => Some(Sound::Draw),
        _ => None,
    });
    let of_events = happened.read().filter_map(|Happened(event)| match event {
        Event::Started if *screen == Screen::Game => Some(Sound::Deal),
        Event::PickedUp => Some(Sound::PickUp),
        Event::Refused(_) => Some(Sound::Refusal),
        _ => None,
    });
    play.write_batch(of_cues.chain(of_events).map(PlaySound));
}

/// The newest sound of this frame, with its volume. A hurried chain would otherwise pile up and clip.
fn next_sound(
    sounds: &mut MessageReader<PlaySound>,
    preferences: &Preferences,
) -> Option<(Sound, f32)> {
    let PlaySound(sound) = sounds.read().last()?;
    // The ear hears loudness roughly as the square root of amplitude.
    let volume = (f32::from(preferences.volume) / 10.0).min(1.0).powi(2);
    (!preferences.muted && volume > 0.0).then_some((*sound, volume))
}
