use alquerque::sound::{
    Sound, SoundMaterial, SoundRequest, SoundTake, StereoFrame, VoicePicker, loudness, mixer::Mixer,
};

use crate::{SECOND, channel, lufs, peak, save};

fn all_sounds() -> Vec<Sound> {
    use Sound::*;
    let mut sounds = vec![LightSetDown, Tray];
    for is_king in [false, true] {
        sounds.extend([Lift { is_king }, SetDown { is_king }, Capture { is_king }]);
    }
    sounds.extend([Menu, Refusal, Whoosh, Huff, CrownFalls, Crown, KingLines, Freeze]);
    sounds.extend([Victory, OpponentChainEnd]);
    sounds.extend([2, 3, 4, 5, 6, 30].map(|jumps| ChainEnd { jumps }));
    for phrase in [ChainNote, OpponentChainNote, BuildUp] {
        sounds.extend((0..11).map(phrase));
    }
    for phrase in [Solved, Defeat, Draw, Star] {
        sounds.extend((0..6).map(phrase));
    }
    sounds
}

fn all_takes() -> Vec<SoundTake> {
    let mut takes = Vec::new();
    for sound in all_sounds() {
        if !sound.is_of_material() {
            takes.push(first_take(sound));
            continue;
        }
        for (material, data) in SoundMaterial::all().iter().enumerate() {
            takes.extend((0..data.takes).map(|number| SoundTake { sound, material, number }));
        }
    }
    takes
}

fn first_take(sound: Sound) -> SoundTake {
    SoundTake { sound, material: 0, number: 0 }
}

/// Plays the requests at full volume, each after its delay.
fn mix(requests: &[SoundRequest], material: usize, seed: u64) -> Vec<StereoFrame> {
    let mut picker = VoicePicker::new(seed);
    let mut mixer = Mixer::default();
    let mut end = 0;
    for &request in requests {
        let voice = picker.pick(request, material, 1.0, 0.0);
        let samples = voice.take.samples();
        end = end.max((request.delay * SECOND as f32) as usize + samples.len() + SECOND / 5);
        mixer.play(voice, samples.into());
    }
    (0..end).map(|_| mixer.next_frame()).collect()
}

/// The quietest and the loudest effect, as they leave the mixer.
pub fn loudness_range() -> (f32, f32) {
    let mut range = (f32::MAX, f32::MIN);
    for material in 0..SoundMaterial::all().len() {
        for (seed, sound) in (0..).zip(all_sounds()) {
            for is_subdued in [false, true] {
                let level =
                    lufs(&mix(&[SoundRequest { is_subdued, ..sound.into() }], material, seed));
                range = (range.0.min(level), range.1.max(level));
            }
        }
    }
    range
}

/// The strength of one frequency in the samples.
fn strength_at(samples: &[f32], hz: f32) -> f32 {
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (index, sample) in samples.iter().enumerate() {
        let (sin, cos) = (std::f32::consts::TAU * hz * index as f32 / SECOND as f32).sin_cos();
        real += sample * cos;
        imaginary += sample * sin;
    }
    f32::hypot(real, imaginary)
}

/// The strongest pitch, in semitones from G4.
fn strongest_note(take: SoundTake) -> i32 {
    let samples = take.samples();
    let start = &samples[..samples.len().min(SECOND / 5)];
    let strength = |note: i32| strength_at(start, 392.0 * (note as f32 / 12.0).exp2());
    (-36..40).map(|note| (note, strength(note))).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
}

#[test]
fn no_take_clips_or_clicks_at_either_end() {
    let mut highest: f32 = 0.0;
    for take in all_takes() {
        let samples = take.samples();
        highest = highest.max(peak(&samples));
        assert!((0.05..0.9).contains(&peak(&samples)), "{take:?}: {}", peak(&samples));
        assert!(peak(&samples[..2]) < 1e-3, "{take:?} starts with a click");
        assert!(peak(&samples[samples.len() - 50..]) < 1e-4, "{take:?} ends with a click");
    }
    println!("{} takes, with peaks up to {:.1} dBFS", all_takes().len(), 20.0 * highest.log10());
    let spaced = (0u8..24)
        .zip(all_sounds())
        .map(|(index, sound)| SoundRequest { delay: 0.8 * f32::from(index), ..sound.into() });
    let spaced = Vec::from_iter(spaced);
    for (material, data) in SoundMaterial::all().iter().enumerate() {
        save(&format!("effects-{}", data.name), &mix(&spaced, material, 0));
    }
}

#[test]
fn effects_are_within_6_db_of_one_another() {
    let (quietest, loudest) = loudness_range();
    println!("effects: {quietest:.1} to {loudest:.1} LUFS");
    assert!(loudest - quietest <= 6.0);
}

#[test]
fn a_win_is_the_loudest_sound() {
    let level = |sound| loudness::measure(&[&first_take(sound).samples()]);
    let win = level(Sound::Victory);
    for other in all_sounds().into_iter().filter(|&sound| sound != Sound::Victory) {
        assert!(win > level(other) + 0.5, "{other:?}");
    }
}

#[test]
fn a_chain_climbs_a_scale_and_resolves_on_the_tonic_above() {
    let note = |sound| strongest_note(first_take(sound));
    let scale = Vec::from_iter((0..12).map(|step| note(Sound::ChainNote(step))));
    assert_eq!(scale, [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 21, 21]);
    for jumps in 2..=12 {
        let end = note(Sound::ChainEnd { jumps });
        assert!(end % 12 == 0 && end > scale[jumps - 1], "{jumps} jumps end on {end}");
    }
    let minor = Vec::from_iter((0..5).map(|step| note(Sound::OpponentChainNote(step))));
    assert_eq!(minor, [-12, -9, -7, -5, -2]);
}

#[test]
fn a_king_sounds_lower_and_longer() {
    for material in 0..SoundMaterial::all().len() {
        let [man, king] = [false, true].map(|is_king| SoundTake {
            sound: Sound::SetDown { is_king },
            material,
            number: 0,
        });
        assert!(strongest_note(king) < strongest_note(man) - 3);
        assert!(king.samples().len() > man.samples().len());
    }
}

#[test]
fn a_material_never_plays_the_same_take_twice_running() {
    for (material, data) in SoundMaterial::all().iter().enumerate() {
        assert!(data.takes >= 4, "{}", data.name);
        for sound in all_sounds().into_iter().filter(|sound| sound.is_of_material()) {
            let mut picker = VoicePicker::new(1);
            let pick = |second: u8| picker.pick(sound.into(), material, 1.0, second.into());
            let voices = Vec::from_iter((0..60).map(pick));
            for pair in voices.windows(2) {
                assert!(pair[0].take != pair[1].take && pair[0].rate != pair[1].rate);
                assert!((0.9..1.1).contains(&pair[0].rate) && pair[0].gain == 1.0);
            }
            assert_ne!(voices[0].take.samples(), voices[1].take.samples());
            assert!((0..data.takes).all(|number| voices.iter().any(|it| it.take.number == number)));
        }
    }
}

#[test]
fn a_sound_is_panned_and_delayed() {
    let frames = mix(&[SoundRequest { pan: -0.8, delay: 0.5, ..Sound::Menu.into() }], 0, 0);
    assert!(peak(&channel(&frames, 0)) > 4.0 * peak(&channel(&frames, 1)));
    let start = frames.iter().position(|frame| frame[0] != 0.0).unwrap();
    assert!(start.abs_diff(SECOND / 2) < 3);
}

/// A king's chain of ten that wins, far to one side, with `gap` seconds between its captures.
fn chain_of_ten(gap: f32) -> Vec<SoundRequest> {
    let mut timed = Vec::new();
    for step in 0..10 {
        let at = step as f32;
        timed.extend([(at, Sound::Capture { is_king: true }), (at, Sound::ChainNote(step))]);
        timed.extend([(at + 0.5, Sound::SetDown { is_king: true }), (at + 3.0, Sound::Tray)]);
    }
    timed.extend([(9.5, Sound::ChainEnd { jumps: 10 }), (14.0, Sound::Victory)]);
    let request =
        |(at, sound): (f32, Sound)| SoundRequest { delay: at * gap, pan: 0.6, ..sound.into() };
    timed.into_iter().map(request).collect()
}

#[test]
fn a_hurried_chain_of_ten_does_not_clip() {
    for (material, data) in SoundMaterial::all().iter().enumerate() {
        // At normal speed, hurried, hurried at the fast speed, and all in one frame.
        for gap in [0.25, 0.034, 0.019, 0.0] {
            let frames = mix(&chain_of_ten(gap), material, 0);
            let samples = frames.as_flattened();
            let limited = samples.iter().filter(|sample| sample.abs() > 0.75).count();
            let name = format!("chain-{}-{gap}", data.name);
            println!(
                "{name}: peak {:.2}, {limited} samples limited, {:.1} LUFS",
                peak(samples),
                lufs(&frames)
            );
            assert!(peak(samples) < 0.95, "{name}");
            // The limiter rounds off a few peaks at most, for less than 10 ms in all.
            assert!(limited < SECOND / 100, "{name}");
            save(&name, &frames);
        }
    }
}

#[test]
#[ignore = "a measurement"]
fn time_to_synthesise_a_take() {
    let lap = |take: SoundTake| {
        let start = std::time::Instant::now();
        std::hint::black_box(take.samples());
        (start.elapsed(), take.sound)
    };
    let best_of_five = |take| (0..5).map(|_| lap(take)).min_by_key(|lap| lap.0).unwrap();
    let mut laps = Vec::from_iter(all_takes().into_iter().map(best_of_five));
    laps.sort_by_key(|lap| lap.0);
    println!("median {:?}, longest {:?}", laps[laps.len() / 2], laps[laps.len() - 1]);
}
