//! Chooses the sound for each cue and game event.

use bevy::prelude::*;

use super::synth::Sound;
use crate::{
    app::{board::CueStarted, shared::PageStack},
    storage::Settings,
    view::{Cue, FinaleKind, GameEvent},
};

#[derive(Message, Clone, Copy)]
pub struct PlaySound(pub Sound);

pub(in crate::app) fn plugin(app: &mut App) {
    app.add_message::<PlaySound>()
        .add_observer(choose_cue_sound)
        .add_systems(PostUpdate, choose_event_sounds);
}

fn choose_cue_sound(started: On<CueStarted>, mut play: MessageWriter<PlaySound>) {
    let sound = match started.cue {
        Cue::Land { jump_index, .. } => jump_index.map_or(Sound::Step, Sound::Jump),
        Cue::Huff { .. } => Sound::Huff,
        Cue::Crown(_) => Sound::Crown,
        Cue::Finale(FinaleKind::Victory(_)) => Sound::Win,
        Cue::Finale(FinaleKind::Defeat) => Sound::Loss,
        Cue::Finale(FinaleKind::Draw) => Sound::Draw,
        _ => return,
    };
    play.write(PlaySound(sound));
}

pub(super) fn choose_event_sounds(
    mut events: MessageReader<GameEvent>,
    pages: Res<PageStack>,
    mut play: MessageWriter<PlaySound>,
) {
    let sounds = events.read().filter_map(|event| match event {
        GameEvent::Started if !pages.is_title() => Some(Sound::Deal),
        GameEvent::PickedUp => Some(Sound::PickUp),
        GameEvent::Refused(_) => Some(Sound::Refusal),
        _ => None,
    });
    play.write_batch(sounds.map(PlaySound));
}

/// This frame's last sound, with its volume. Playing them all would clip in a fast-forwarded chain.
pub(super) fn latest_sound(
    sounds: &mut MessageReader<PlaySound>,
    settings: &Settings,
) -> Option<(Sound, f32)> {
    let PlaySound(sound) = sounds.read().last()?;
    // The ear hears loudness roughly as the square root of amplitude.
    let volume = (f32::from(settings.volume) / 10.0).min(1.0).powi(2);
    if settings.muted || volume == 0.0 { None } else { Some((*sound, volume)) }
}
