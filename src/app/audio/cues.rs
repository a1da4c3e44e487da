//! Chooses a sound for whatever happens.

use bevy::prelude::*;

use super::synth::Sound;
use crate::{
    app::{
        board::CueStarted,
        shared::{Happened, Preferences, Screen},
    },
    view::{Cue, FinaleKind, GameEvent},
};

#[derive(Message, Clone, Copy)]
pub struct PlaySound(pub Sound);

pub(in crate::app) fn plugin(app: &mut App) {
    app.add_message::<PlaySound>().add_systems(PostUpdate, choose_sounds);
}

pub(super) fn choose_sounds(
    mut cues: MessageReader<CueStarted>,
    mut happened: MessageReader<Happened>,
    screen: Res<State<Screen>>,
    mut play: MessageWriter<PlaySound>,
) {
    let of_cues = cues.read().filter_map(|started| match started.cue {
        Cue::Land { link, .. } => Some(link.map_or(Sound::Step, Sound::Jump)),
        Cue::Huff { .. } => Some(Sound::Huff),
        Cue::Crown(_) => Some(Sound::Crown),
        Cue::Finale(FinaleKind::Victory(_)) => Some(Sound::Win),
        Cue::Finale(FinaleKind::Defeat) => Some(Sound::Loss),
        Cue::Finale(FinaleKind::Draw) => Some(Sound::Draw),
        _ => None,
    });
    let of_events = happened.read().filter_map(|Happened(event)| match event {
        GameEvent::Started if *screen == Screen::Game => Some(Sound::Deal),
        GameEvent::PickedUp => Some(Sound::PickUp),
        GameEvent::Refused(_) => Some(Sound::Refusal),
        _ => None,
    });
    play.write_batch(of_cues.chain(of_events).map(PlaySound));
}

/// The newest sound of this frame, with its volume. A hurried chain would otherwise pile up and clip.
pub(super) fn latest_sound(
    sounds: &mut MessageReader<PlaySound>,
    preferences: &Preferences,
) -> Option<(Sound, f32)> {
    let PlaySound(sound) = sounds.read().last()?;
    // The ear hears loudness roughly as the square root of amplitude.
    let volume = (f32::from(preferences.volume) / 10.0).min(1.0).powi(2);
    (!preferences.muted && volume > 0.0).then_some((*sound, volume))
}
