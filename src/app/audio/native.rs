//! Plays sounds through Bevy's audio.

use std::{collections::VecDeque, num::NonZero, sync::Arc, time::Duration};

use bevy::{
    audio::{AddAudioSource, AudioPlugin, ChannelCount, SampleRate, Source, Volume},
    prelude::*,
};

use super::{
    cues::{PlaySound, choose_event_sounds, latest_sound},
    synth::{SAMPLE_RATE, Sound},
};
use crate::storage::Settings;

const MAX_VOICES: usize = 12;

#[derive(Asset, TypePath, Clone)]
pub struct SoundClip {
    samples: Arc<[f32]>,
    played: usize,
}

/// In the order of [`Sound::all`].
#[derive(Resource)]
struct SoundClips(Vec<Handle<SoundClip>>);

pub fn plugin(app: &mut App) {
    app.add_plugins(AudioPlugin::default())
        .add_audio_source::<SoundClip>()
        .add_systems(Startup, synthesise)
        .add_systems(
            PostUpdate,
            play_sounds.after(choose_event_sounds).before(TransformSystems::Propagate),
        );
}

fn synthesise(mut commands: Commands, mut clips: ResMut<Assets<SoundClip>>) {
    let clips = Sound::all()
        .map(|sound| clips.add(SoundClip { samples: sound.samples().into(), played: 0 }));
    commands.insert_resource(SoundClips(clips.collect()));
}

fn play_sounds(
    mut sounds: MessageReader<PlaySound>,
    clips: Res<SoundClips>,
    settings: Res<Settings>,
    mut voices: Local<VecDeque<Entity>>,
    mut commands: Commands,
) {
    let Some((sound, volume)) = latest_sound(&mut sounds, &settings) else { return };
    let settings = PlaybackSettings::ONCE.with_volume(Volume::Linear(volume));
    voices.push_back(commands.spawn((AudioPlayer(clips.0[sound.index()].clone()), settings)).id());
    // With no audio device a sound never finishes, so Bevy would never despawn it.
    if voices.len() > MAX_VOICES
        && let Some(oldest) = voices.pop_front()
    {
        commands.entity(oldest).despawn();
    }
}

impl Decodable for SoundClip {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}

impl Iterator for SoundClip {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.played += 1;
        self.samples.get(self.played - 1).copied()
    }
}

impl Source for SoundClip {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
