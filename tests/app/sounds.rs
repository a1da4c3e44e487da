//! Which sounds, music and vibrations the app asks for, and when.

use alquerque::{
    app::{
        board::{BoardPiece, PieceLocation},
        shared::{ChangeSettings, FastForward, Navigate, Page},
    },
    sound::{AudioCommand, Sound, SoundMaterial, Voice},
    storage::{AnimationSpeed, Settings},
};
use bevy::{
    ecs::message::MessageCursor,
    prelude::*,
    window::{WindowFocused, WindowOccluded},
};

use crate::driver::Driver;

/// White's a1 takes four men on its way to c5, and wins.
const CHAIN_OF_FOUR: &str = "W:Wa1:Ba2,b3,d3,d4";
const FRAME: f32 = 0.02;

#[derive(Resource, Default)]
struct Recording {
    /// Each with its time, in seconds.
    commands: Vec<(f32, AudioCommand)>,
    /// When a piece has left the board.
    captures: Vec<f32>,
}

fn record(mut driver: Driver) -> Driver {
    let mut cursor: MessageCursor<AudioCommand> =
        driver.resource::<Messages<_>>().get_cursor_current();
    let listen = move |commands: Res<Messages<AudioCommand>>,
                       pieces: Query<&BoardPiece>,
                       time: Res<Time>,
                       mut recording: ResMut<Recording>| {
        let now = time.elapsed_secs();
        recording.commands.extend(cursor.read(&commands).map(|&command| (now, command)));
        let taken =
            pieces.iter().filter(|it| matches!(it.location, PieceLocation::Tray(_))).count();
        recording.captures.resize(taken, now);
    };
    driver.app.init_resource::<Recording>().add_systems(PreUpdate, listen);
    driver
}

fn prefer(driver: &mut Driver, change: impl FnOnce(&mut Settings)) {
    let mut settings = driver.resource::<Settings>().clone();
    change(&mut settings);
    driver.app.world_mut().write_message(ChangeSettings(settings));
    driver.frames(3);
}

fn commands(driver: &Driver) -> impl Iterator<Item = (f32, AudioCommand)> {
    driver.resource::<Recording>().commands.iter().copied()
}

/// The voices with their starts. Captives reach the tray in their own time, so they are left out.
fn voices(driver: &Driver) -> Vec<(f32, Voice)> {
    let voices = commands(driver).filter_map(|(time, command)| match command {
        AudioCommand::Play(voice) if voice.take.sound != Sound::Tray => {
            Some((time + voice.delay, voice))
        }
        _ => None,
    });
    voices.collect()
}

fn sounds(driver: &Driver) -> Vec<Sound> {
    voices(driver).iter().map(|(_, voice)| voice.take.sound).collect()
}

fn find(driver: &Driver, sound: Sound) -> (f32, Voice) {
    let found = voices(driver).into_iter().find(|(_, voice)| voice.take.sound == sound);
    found.unwrap_or_else(|| panic!("no {sound:?} in {:?}", sounds(driver)))
}

fn music_gains(driver: &Driver) -> Vec<f32> {
    let gains = commands(driver).filter_map(|(_, command)| match command {
        AudioCommand::SetMusic { gain, .. } => Some(gain),
        _ => None,
    });
    gains.collect()
}

fn vibrations(driver: &Driver) -> Vec<u32> {
    let pulses = commands(driver).filter_map(|(_, command)| match command {
        AudioCommand::Vibrate { millis } => Some(millis),
        _ => None,
    });
    pulses.collect()
}

fn sounds_of_the_chain() -> Vec<Sound> {
    let is_king = false;
    let jump =
        |step| [Sound::Capture { is_king }, Sound::ChainNote(step), Sound::SetDown { is_king }];
    let mut sounds = vec![Sound::Lift { is_king }];
    sounds.extend((0..4).flat_map(jump));
    sounds.extend([
        Sound::ChainEnd { jumps: 4 },
        Sound::CrownFalls,
        Sound::Crown,
        Sound::KingLines,
    ]);
    sounds
}

#[test]
fn a_winning_chain_sounds_in_time_with_the_picture_at_every_speed() {
    let mut lengths = Vec::new();
    for speed in [AnimationSpeed::Slow, AnimationSpeed::Normal, AnimationSpeed::Fast] {
        let mut driver = record(Driver::against_computer("dama", CHAIN_OF_FOUR));
        prefer(&mut driver, |settings| settings.speed = speed);
        let taken_before = driver.resource::<Recording>().captures.len();
        driver.click("a1 c5");
        driver.settle();

        let mut expected = sounds_of_the_chain();
        expected.extend((0..Sound::BUILD_UP_LENGTH).map(Sound::BuildUp).chain([Sound::Victory]));
        assert_eq!(sounds(&driver), expected, "{speed:?}");

        let start = |sound| find(&driver, sound).0;
        let notes = Vec::from_iter((0..4).map(|step| start(Sound::ChainNote(step))));
        assert_eq!(notes, driver.resource::<Recording>().captures[taken_before..], "{speed:?}");

        // The chord falls on the beat after the build-up's last note.
        let first = start(Sound::BuildUp(1));
        let beat = start(Sound::BuildUp(2)) - first;
        for step in 3..Sound::BUILD_UP_LENGTH {
            assert!((start(Sound::BuildUp(step)) - first - beat * (step - 1) as f32).abs() < 0.002);
        }
        let last = start(Sound::BuildUp(Sound::BUILD_UP_LENGTH - 1));
        assert!((start(Sound::Victory) - last - beat).abs() <= FRAME + 0.002, "{speed:?}");
        lengths.push(notes[3] - notes[0]);
    }
    assert!(lengths.is_sorted_by(|slower, faster| slower > faster), "{lengths:?}");
}

#[test]
fn a_hurried_chain_loses_no_sound_and_no_note_follows_the_chord() {
    let mut driver = record(Driver::against_computer("dama", CHAIN_OF_FOUR));
    prefer(&mut driver, |settings| settings.speed = AnimationSpeed::Fast);
    driver.click("a1 c5");
    driver.app.world_mut().write_message(FastForward);
    driver.settle();
    let sounds = sounds(&driver);
    assert!(sounds.starts_with(&sounds_of_the_chain()), "{sounds:?}");
    assert_eq!(sounds.last(), Some(&Sound::Victory));
    assert!(!sounds.contains(&Sound::BuildUp(Sound::BUILD_UP_LENGTH - 1)));
}

#[test]
fn sounds_are_of_the_themes_material_and_panned_to_their_points() {
    for (theme, material) in [("Andalus", "andalus"), ("Comoros", "comoros"), ("Plain", "plain")] {
        let mut driver = record(Driver::two_players("dama", "W:WKa1:Be4,e5"));
        prefer(&mut driver, |settings| settings.theme = theme.into());
        driver.click("a1 e1");
        driver.settle();
        let [lift, set_down] = [Sound::Lift { is_king: true }, Sound::SetDown { is_king: true }];
        assert!(sounds(&driver).ends_with(&[lift, Sound::Whoosh, set_down]));
        let [lift, set_down] = [lift, set_down].map(|sound| find(&driver, sound).1);
        assert!(lift.pan < -0.1 && set_down.pan > lift.pan + 0.4, "{lift:?} {set_down:?}");
        assert_eq!(SoundMaterial::all()[lift.take.material].name, material);
    }
}

#[test]
fn the_music_is_that_of_the_table() {
    let mut driver = record(Driver::two_players("dama", "W:Wa1:Be5"));
    for theme in ["Plain", "Comoros", "Andalus"] {
        prefer(&mut driver, |settings| settings.theme = theme.into());
    }
    let scores = Vec::from_iter(commands(&driver).filter_map(|(_, command)| match command {
        AudioCommand::SetMusic { score, .. } => Some(score),
        _ => None,
    }));
    assert_eq!(scores, ["plain", "comoros", "andalus"]);
}

#[test]
fn the_opponents_chain_is_quieter_and_ends_low() {
    let mut driver = record(Driver::against_computer("dama", "W:Wa4,b3,e1:Ba5"));
    driver.click("e1 e2");
    driver.await_player();
    let sounds = sounds(&driver);
    assert!(sounds.contains(&Sound::OpponentChainNote(1)), "{sounds:?} {}", driver.turns());
    assert!(sounds.contains(&Sound::OpponentChainEnd) && !sounds.contains(&Sound::ChainNote(0)));
    let gain = |sound| find(&driver, sound).1.gain;
    assert!(
        gain(Sound::Capture { is_king: false }) < 0.9 * gain(Sound::SetDown { is_king: false })
    );
}

#[test]
fn music_waits_for_a_press_ducks_under_a_chain_and_pauses_while_hidden() {
    let mut driver = record(Driver::against_computer("dama", CHAIN_OF_FOUR));
    let is_started =
        |driver: &Driver| commands(driver).any(|(_, it)| it == AudioCommand::ExtendMusic);
    driver.move_mouse(Vec2::splat(300.0));
    driver.frames(5);
    assert!(!is_started(&driver));
    driver.click("a1 c5");
    driver.settle();
    assert!(is_started(&driver));

    let window = driver.window;
    for is_hidden in [true, false] {
        driver.send(WindowOccluded { window, occluded: is_hidden });
        driver.frames(2);
    }
    for is_hidden in [true, false] {
        driver.send(WindowFocused { window, focused: !is_hidden });
        driver.frames(2);
    }
    let full = Settings::default().music_gain();
    let gains = music_gains(&driver);
    assert!((0.2 * full..0.5 * full).contains(&gains[0]), "{gains:?}");
    assert_eq!(gains[1..], [full, 0.0, full, 0.0, full]);
}

#[test]
fn the_music_has_a_volume_of_its_own_and_mute_silences_everything() {
    let mut driver = record(Driver::against_computer("dama", CHAIN_OF_FOUR));
    driver.app.world_mut().write_message(Navigate::Open(Page::Settings));
    driver.frames(20);
    assert!(!driver.shows_text("Vibration"));
    driver.activate(&["Quieter music"; 8]);
    assert_eq!(music_gains(&driver).len(), 8);
    assert_eq!(music_gains(&driver).last(), Some(&0.0));
    assert_eq!(sounds(&driver), [Sound::Menu; 8]);

    driver.activate(&["Louder music", "Mute"]);
    let heard = sounds(&driver).len();
    driver.activate(&["Louder music"]);
    assert_eq!(sounds(&driver).len(), heard);
    assert!(matches!(music_gains(&driver)[8..], [gain, 0.0] if gain > 0.0));
}

#[test]
fn a_pick_up_a_move_and_each_capture_vibrate_unless_that_is_turned_off() {
    for (vibration, expected) in [(true, &[8, 12, 8, 24, 24][..]), (false, &[])] {
        let mut driver = record(Driver::two_players("dama", "W:Wa4,b3,e1:Ba5"));
        prefer(&mut driver, |settings| settings.vibration = vibration);
        for turn in ["e1 e2", "a5 c3"] {
            driver.click(turn);
            driver.settle();
        }
        assert_eq!(vibrations(&driver), expected);
    }
}
