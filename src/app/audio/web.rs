//! Plays sounds through the page. Bevy's audio would add to the download, mix on the page's own
//! thread, and never let the page rest.

use bevy::prelude::*;

use super::{
    cues::{PlaySound, choose_event_sounds, latest_sound},
    synth::{SAMPLE_RATE, Sound},
};
use crate::{platform::page, storage::Settings};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, synthesise)
        .add_systems(PostUpdate, play_sounds.after(choose_event_sounds));
}

fn synthesise() {
    for sound in Sound::all() {
        page::add_sound(&sound.samples(), SAMPLE_RATE);
    }
}

fn play_sounds(mut sounds: MessageReader<PlaySound>, settings: Res<Settings>) {
    if let Some((sound, volume)) = latest_sound(&mut sounds, &settings) {
        page::play_sound(sound.index(), volume);
    }
}
