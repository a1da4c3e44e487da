//! Tells the speaker which music to play, how loudly, and that the player is still there.
//!
//! The music is synthesised off the main thread and fades out by itself, so it needs no frames.

use bevy::{prelude::*, window::WindowEvent};

use super::{cues::PlaySound, queue::send_sounds};
use crate::{
    app::{
        board::CueStarted,
        shared::{Animating, CurrentTable},
    },
    sound::{AudioCommand, Sound},
    storage::Settings,
    view::{Cue, GameEvent},
};

/// 10 dB down.
const DUCKED_GAIN: f32 = 0.32;

#[derive(Resource, Default)]
struct MusicState {
    is_ducked: bool,
    is_occluded: bool,
    is_in_background: bool,
    last_sent: Option<AudioCommand>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MusicState>()
        .add_observer(duck_music)
        .add_systems(Last, steer_music.before(send_sounds));
}

fn duck_music(started: On<CueStarted>, mut state: ResMut<MusicState>) {
    if matches!(started.cue, Cue::ChainStart { .. } | Cue::CrownFalls(_) | Cue::Finale(_)) {
        state.is_ducked = true;
    }
}

#[expect(clippy::too_many_arguments, reason = "a system's parameters")]
fn steer_music(
    mut window_events: MessageReader<WindowEvent>,
    mut game_events: MessageReader<GameEvent>,
    mut sounds: MessageReader<PlaySound>,
    settings: Res<Settings>,
    table: Res<CurrentTable>,
    animating: Res<Animating>,
    mut state: ResMut<MusicState>,
    mut speaker: MessageWriter<AudioCommand>,
) {
    // A screen reader presses buttons and picks up pieces without any event of the window.
    let mut has_input = sounds.read().filter(|play| play.0 == Sound::Menu).count() > 0;
    has_input |=
        game_events.read().filter(|event| matches!(event, GameEvent::PickedUp)).count() > 0;
    for event in window_events.read() {
        match event {
            WindowEvent::MouseButtonInput(_) | WindowEvent::TouchInput(_) => has_input = true,
            WindowEvent::KeyboardInput(key) => has_input |= key.state.is_pressed(),
            WindowEvent::WindowOccluded(window) => state.is_occluded = window.occluded,
            // Windows, X11 and Wayland do not report a minimised window as occluded. A canvas, on
            // the other hand, loses the focus to the page's own elements.
            WindowEvent::WindowFocused(window) if cfg!(not(target_arch = "wasm32")) => {
                state.is_in_background = !window.focused;
            }
            _ => {}
        }
    }
    state.is_ducked &= **animating;

    let gain = if state.is_occluded || state.is_in_background {
        0.0
    } else if state.is_ducked {
        DUCKED_GAIN * settings.music_gain()
    } else {
        settings.music_gain()
    };
    let command = AudioCommand::SetMusic { score: table.theme.id, gain };
    if state.last_sent.replace(command) != Some(command) {
        speaker.write(command);
    }
    if has_input {
        speaker.write(AudioCommand::ExtendMusic);
    }
}
