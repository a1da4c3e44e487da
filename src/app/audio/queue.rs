//! Collects a frame's sounds and vibrations, and sends them to the speaker as the settings allow.

use bevy::prelude::*;

use crate::{
    app::shared::CurrentTable,
    platform,
    sound::{AudioCommand, Sound, SoundMaterial, SoundRequest, VoicePicker},
    storage::Settings,
};

/// A phrase's note goes to the speaker this many seconds early, with a delay, so that its rhythm
/// does not depend on the frame rate.
const LOOKAHEAD: f32 = 0.05;

#[derive(Resource)]
pub(super) struct SoundQueue {
    /// Each request's `delay` counts from the current frame.
    requests: Vec<SoundRequest>,
    vibration_millis: u32,
    picker: VoicePicker,
}

pub(super) fn plugin(app: &mut App) {
    let picker = VoicePicker::new(platform::random_seed());
    app.add_message::<AudioCommand>()
        .insert_resource(SoundQueue { requests: Vec::new(), vibration_millis: 0, picker })
        .add_systems(First, count_down_delays.after(bevy::time::TimeSystems))
        .add_systems(Last, send_sounds);
}

impl SoundQueue {
    pub fn push(&mut self, request: impl Into<SoundRequest>) {
        self.requests.push(request.into());
    }

    pub fn contains(&self, sound: Sound) -> bool {
        self.requests.iter().any(|request| request.sound == sound)
    }

    /// Drops the notes that remain of an ending's phrase.
    pub fn cancel_phrase(&mut self) {
        self.requests.retain(|request| {
            !matches!(
                request.sound,
                Sound::BuildUp(_) | Sound::Solved(_) | Sound::Defeat(_) | Sound::Draw(_)
            )
        });
    }

    /// One vibration replaces another, so only a frame's longest is kept.
    pub fn vibrate(&mut self, millis: u32) {
        self.vibration_millis = self.vibration_millis.max(millis);
    }
}

fn count_down_delays(time: Res<Time>, mut queue: ResMut<SoundQueue>) {
    for request in &mut queue.requests {
        request.delay = (request.delay - time.delta_secs()).max(0.0);
    }
}

pub(super) fn send_sounds(
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    table: Res<CurrentTable>,
    mut queue: ResMut<SoundQueue>,
    mut speaker: MessageWriter<AudioCommand>,
) {
    let SoundQueue { requests, vibration_millis, picker } = &mut *queue;
    let volume = settings.effects_gain();
    for request in requests.extract_if(.., |request| request.delay <= LOOKAHEAD) {
        if volume > 0.0
            && let Some(material) = SoundMaterial::index_of(table.theme.id)
        {
            let voice = picker.pick(request, material, volume, time.elapsed_secs_f64());
            speaker.write(AudioCommand::Play(voice));
        }
    }
    let millis = std::mem::take(vibration_millis);
    if millis > 0 && settings.vibration {
        speaker.write(AudioCommand::Vibrate { millis });
    }
}
