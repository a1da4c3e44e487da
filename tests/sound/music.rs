use alquerque::sound::{MusicPlayer, MusicScore, StereoFrame};

use crate::{SECOND, channel, effects, lufs, peak, save};

fn started(score: &str, seed: u64) -> MusicPlayer {
    let mut player = MusicPlayer::new(seed);
    player.choose(score);
    player.extend();
    player
}

fn render(player: &mut MusicPlayer, seconds: usize) -> Vec<StereoFrame> {
    std::iter::from_fn(|| player.next_chunk()).take(2 * seconds).flatten().collect()
}

#[test]
fn each_score_stays_12_db_below_the_effects_and_fades_out_by_itself() {
    let (quietest_effect, _) = effects::loudness_range();
    for score in MusicScore::all() {
        for seed in 0..2 {
            let mut player = started(score.name, seed);
            let frames = render(&mut player, 300);
            let level = lufs(&frames);
            println!("{}: {level:.1} LUFS at its loudest", score.name);
            save(&format!("music-{}", score.name), &frames);
            assert!((12.0..18.0).contains(&(quietest_effect - level)), "{}", score.name);
            assert!((185 * SECOND..190 * SECOND).contains(&frames.len()) && !player.is_playing());
            assert!(peak(frames[..50].as_flattened()) < 1e-5);
            assert!(peak(frames[frames.len() - 50..].as_flattened()) < 1e-5);
        }
    }
}

#[test]
fn music_waits_for_input_and_goes_on_while_there_is_some() {
    let mut player = MusicPlayer::new(0);
    player.choose("plain");
    assert!(!player.is_playing() && player.next_chunk().is_none());
    for _ in 0..2 {
        player.extend();
        assert_eq!(render(&mut player, 120).len(), 120 * SECOND);
    }
}

#[test]
fn music_is_not_a_loop() {
    // The loudness of each half second, which shows where the notes and the rests fall.
    let contour = |seed| {
        let frames = render(&mut started("plain", seed), 170);
        Vec::from_iter(frames.chunks(SECOND / 2).map(|chunk| lufs(chunk).max(-60.0)))
    };
    let difference = |a: &[f32], b: &[f32]| {
        a.iter().zip(b).map(|(a, b)| (a - b).abs()).sum::<f32>() / a.len().min(b.len()) as f32
    };
    let first = contour(0);
    for shift in 4..200 {
        assert!(difference(&first, &first[shift..]) > 2.0, "it repeats after {shift} chunks");
    }
    assert!(difference(&first, &contour(1)) > 2.0);
}

#[test]
fn chunks_join_without_a_click() {
    let left = channel(&render(&mut started("plain", 0), 60), 0);
    let step = |index: usize| (left[index] - left[index - 1]).abs();
    for join in (SECOND / 2..left.len()).step_by(SECOND / 2) {
        let nearby = (join - 500..join + 500).filter(|&index| index != join).map(step);
        assert!(step(join) <= 1.2 * nearby.fold(1e-6, f32::max), "at sample {join}");
    }
}

#[test]
fn a_new_score_starts_once_the_old_one_has_faded() {
    let mut player = started("comoros", 0);
    render(&mut player, 5);
    player.choose("plain");
    let frames = render(&mut player, 8);
    let level = |from: usize, to: usize| peak(frames[from..to].as_flattened());
    assert!(level(0, SECOND / 4) > 1e-3);
    assert_eq!(level(SECOND, 2 * SECOND), 0.0);
    assert!(level(4 * SECOND, 8 * SECOND) > 1e-3);
}
