//! Chooses the sound and the vibration for each cue and game event.
//!
//! Each sound is short and starts with its cue, so it stays in time with the picture at every
//! speed, in slow motion and when hurried.

use bevy::prelude::*;

use super::queue::{SoundQueue, send_sounds};
use crate::{
    app::{
        board::{CueStarted, PieceTouchedDown, TouchdownKind},
        shared::{Animating, CurrentScene, PageStack, layout::Layout},
    },
    rules::Point,
    sound::{Sound, SoundRequest},
    storage::Settings,
    view::{Cue, FinaleKind, GameEvent, Mover},
};

/// The pan at the window's edge. A sound in one ear alone is tiring on headphones.
const WIDEST_PAN: f32 = 0.8;
const PICK_UP_PULSE_MILLIS: u32 = 8;
const MOVE_PULSE_MILLIS: u32 = 12;
const CAPTURE_PULSE_MILLIS: u32 = 24;

/// Plays a sound that has no place on the board.
#[derive(Message, Clone, Copy)]
pub struct PlaySound(pub Sound);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlaySound>()
        .add_observer(play_cue)
        .add_observer(play_touchdown)
        .add_systems(Last, play_events.before(send_sounds));
}

fn play_cue(
    started: On<CueStarted>,
    layout: Res<Layout>,
    settings: Res<Settings>,
    mut queue: ResMut<SoundQueue>,
    mut is_king_moving: Local<bool>,
) {
    let is_opponent = started.mover == Mover::Opponent;
    let request = |sound, at: Point| SoundRequest {
        is_subdued: is_opponent,
        ..placed(sound, &layout, layout.point_position(at))
    };
    let speed = settings.speed.factor();
    match started.cue {
        Cue::Hop { from, to, jump_index, is_king } => {
            *is_king_moving = is_king;
            let points_passed = layout.orientation.board.between(from, to).len();
            if points_passed > usize::from(jump_index.is_some()) {
                let rate = (Sound::WHOOSH_SECONDS * speed / started.duration).clamp(0.6, 1.8);
                queue.push(SoundRequest { rate, ..request(Sound::Whoosh, to) });
            }
        }
        Cue::Take { at, jump_index, .. } => {
            let note = if is_opponent { Sound::OpponentChainNote } else { Sound::ChainNote };
            queue.push(request(Sound::Capture { is_king: *is_king_moving }, at));
            queue.push(request(note(jump_index), at));
        }
        Cue::Land { at, is_king, .. } => queue.push(request(Sound::SetDown { is_king }, at)),
        Cue::ChainEnd { at, .. } if is_opponent => queue.push(request(Sound::OpponentChainEnd, at)),
        Cue::ChainEnd { at, jumps } => queue.push(request(Sound::ChainEnd { jumps }, at)),
        Cue::Huff { at, .. } => queue.push(request(Sound::Huff, at)),
        Cue::CrownFalls(at) => queue.push(request(Sound::CrownFalls, at)),
        Cue::Crown(at) => queue.push(request(Sound::Crown, at)),
        // All of a king's lines start in one frame, and share one shimmer.
        Cue::KingLine { from, .. } if !queue.contains(Sound::KingLines) => {
            queue.push(request(Sound::KingLines, from));
        }
        Cue::Freeze(at) => queue.push(request(Sound::Freeze, at)),
        Cue::Finale(kind) => {
            queue_phrase(&mut queue, kind, started.duration / speed, started.elapsed / speed);
        }
        Cue::Fireworks(_) => {
            queue.cancel_phrase();
            queue.push(Sound::Victory);
        }
        _ => {}
    }
    match started.cue {
        _ if started.mover == Mover::Other => {}
        Cue::Take { .. } | Cue::Huff { .. } => queue.vibrate(CAPTURE_PULSE_MILLIS),
        Cue::Land { jump_index: None, .. } => queue.vibrate(MOVE_PULSE_MILLIS),
        _ => {}
    }
}

/// Spreads an ending's notes evenly over its cue, of whose `seconds` some have already `elapsed`.
fn queue_phrase(queue: &mut SoundQueue, kind: FinaleKind, seconds: f32, elapsed: f32) {
    let (note, length): (fn(usize) -> Sound, usize) = match kind {
        FinaleKind::Victory(_) => (Sound::BuildUp, Sound::BUILD_UP_LENGTH),
        FinaleKind::Solved(_) => (Sound::Solved, Sound::SOLVED_LENGTH),
        FinaleKind::Defeat => (Sound::Defeat, Sound::DEFEAT_LENGTH),
        FinaleKind::Draw => (Sound::Draw, Sound::DRAW_LENGTH),
    };
    for index in 0..length {
        let delay = (seconds * index as f32 / length as f32 - elapsed).max(0.0);
        queue.push(SoundRequest { delay, ..note(index).into() });
    }
}

fn play_touchdown(
    touchdown: On<PieceTouchedDown>,
    layout: Res<Layout>,
    pages: Res<PageStack>,
    mut queue: ResMut<SoundQueue>,
) {
    let sound = match touchdown.kind {
        TouchdownKind::InTray => Sound::Tray,
        TouchdownKind::Dealt | TouchdownKind::Returned => Sound::LightSetDown,
    };
    // The title screen's board is only decoration.
    if !pages.is_title() {
        queue.push(placed(sound, &layout, touchdown.position));
    }
}

fn play_events(
    mut events: MessageReader<GameEvent>,
    mut sounds: MessageReader<PlaySound>,
    layout: Res<Layout>,
    scene: Res<CurrentScene>,
    animating: Res<Animating>,
    mut queue: ResMut<SoundQueue>,
) {
    if !**animating {
        queue.cancel_phrase();
    }
    let request = |sound, at: Option<Point>| match at {
        Some(point) => placed(sound, &layout, layout.point_position(point)),
        None => sound.into(),
    };
    for event in events.read() {
        match *event {
            GameEvent::Started | GameEvent::BoardChanged => queue.cancel_phrase(),
            GameEvent::PickedUp => {
                let selected = scene.pieces.iter().find(|(at, _)| Some(*at) == scene.selected);
                let is_king = selected.is_some_and(|(_, piece)| piece.is_king());
                queue.push(request(Sound::Lift { is_king }, scene.selected));
                queue.vibrate(PICK_UP_PULSE_MILLIS);
            }
            GameEvent::Refused(at) => queue.push(request(Sound::Refusal, at)),
            _ => {}
        }
    }
    for &PlaySound(sound) in sounds.read() {
        queue.push(sound);
    }
}

/// Pans a sound to where `position`, in board units, is in the window.
fn placed(sound: Sound, layout: &Layout, position: Vec2) -> SoundRequest {
    let share_of_width = layout.to_window(position).x / layout.window.x.max(1.0);
    let pan = WIDEST_PAN * (2.0 * share_of_width - 1.0).clamp(-1.0, 1.0);
    SoundRequest { pan, ..sound.into() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        app::{self, gameplay::LaunchOptions, shared::Page},
        platform::DiskStorage,
        sound::AudioCommand,
    };

    /// The sounds, with their pans, of one touchdown of each kind from left to right.
    fn touchdowns_on(first_page: Page) -> Vec<(Sound, f32)> {
        let home = tempfile::TempDir::new().unwrap();
        let storage = DiskStorage::new(home.path().into());
        let mut app = App::new();
        app::add_windowless_plugins(&mut app, Window::default());
        app::add_game(
            &mut app,
            LaunchOptions {
                storage,
                requested_game: None,
                first_page,
                starts_journey: false,
                seed: 0,
            },
        );
        app.finish();
        app.cleanup();
        app.update();
        let mut cursor = app.world().resource::<Messages<AudioCommand>>().get_cursor_current();
        let kinds = [TouchdownKind::InTray, TouchdownKind::Dealt, TouchdownKind::Returned];
        for (kind, x) in kinds.into_iter().zip([-100.0, 0.0, 100.0]) {
            app.world_mut().trigger(PieceTouchedDown { position: Vec2::new(x, 0.0), kind });
        }
        app.update();
        let voices = cursor.read(app.world().resource()).filter_map(|command| match command {
            AudioCommand::Play(voice) => Some((voice.take.sound, voice.pan)),
            _ => None,
        });
        voices.collect()
    }

    #[test]
    fn each_touchdown_sounds_where_it_happens_except_on_the_title_screen() {
        let sounds = touchdowns_on(Page::Game);
        assert_eq!(sounds[0], (Sound::Tray, -WIDEST_PAN));
        assert_eq!(sounds[1].0, Sound::LightSetDown);
        assert_eq!(sounds[2], (Sound::LightSetDown, WIDEST_PAN));
        assert_eq!(touchdowns_on(Page::Title), []);
    }
}
