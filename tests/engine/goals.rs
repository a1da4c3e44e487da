//! Playing for a goal and against it, and how hard the journey's encounters are.

use std::time::Instant;

use alquerque::{
    cli::encounters::{SimulatedPlayer, play, stars, wins, wins_from_memory},
    engine::Engine,
    journey,
    record::{Aim, Goal},
    rules::{Game, Point, Side},
};

use crate::{game, level};

fn reach(side: Side, point: &str) -> Goal {
    let aim = Aim::Reach(point.parse::<Point>().unwrap().into());
    Goal { side, aim, threat: None, moves: None }
}

fn playing_for(goal: Goal) -> Engine {
    let mut engine = Engine::default();
    engine.set_goal(Some(goal));
    engine
}

#[test]
fn the_hint_passes_up_a_capture_to_reach_the_goal() {
    let game = game("alquerque", "W:Wa4,e1,d1:Be2,d5,c5", "");
    let hint = |mut engine: Engine| engine.hint(&game, false, &Instant::now()).unwrap().to_string();
    assert_eq!(hint(Engine::default()), "e1xe3");
    assert_eq!(hint(playing_for(reach(Side::White, "a5"))), "a4-a5");
}

#[test]
fn the_opponent_blocks_the_goal_from_level_two_up() {
    let game = game("alquerque,captures=free", "B:Wa4,e1:Bb5,e5,d5", "");
    let engine = playing_for(reach(Side::White, "a5"));
    for number in 2..=7 {
        let turn = |seed| engine.best_turn(&game, level(number), seed, &Instant::now()).unwrap();
        let blocks = (0..20).filter(|&seed| turn(seed).to_string() == "b5-a5").count();
        assert!(blocks >= 17, "level {number}: {blocks}");
    }
}

#[test]
fn the_coach_objects_to_a_turn_that_opens_the_way() {
    let goal = Goal {
        side: Side::White,
        aim: Aim::HoldOut,
        threat: Some(reach(Side::Black, "a1").aim),
        moves: Some(3),
    };
    let game = game("alquerque,captures=free", "W:Wa1,e1,e2:Ba2,a3", "a1-b1");
    let line = playing_for(goal).blunder_refutation(&game, &Instant::now()).unwrap();
    assert_eq!(Vec::from_iter(line.iter().map(ToString::to_string)), ["a2-a1"]);
}

#[test]
fn no_scene_falls_to_one_line_or_to_shuffling() {
    let seeds = Vec::from_iter(0..40);
    for opponent in journey::opponents().filter(|it| it.goal.is_some()) {
        let counts =
            [wins_from_memory(opponent, &seeds), wins(opponent, SimulatedPlayer::Shuffler, &seeds)];
        assert!(counts[0] < 20 && counts[1] <= 13, "{}: {counts:?}", opponent.id);
    }
}

#[test]
fn level_two_passes_the_first_stop_and_level_five_the_last_within_a_few_tries() {
    let stops = journey::stops();
    let seeds = Vec::from_iter(0..20);
    for (stop, level, least) in [(&stops[0], 2.0, 7), (&stops[5], 5.0, 5)] {
        for opponent in &stop.opponents {
            let wins = wins(opponent, SimulatedPlayer::Level(level), &seeds);
            assert!(wins >= least, "{}: {wins}", opponent.id);
        }
    }
}

#[test]
fn a_level_that_does_not_aim_for_them_still_meets_every_challenge() {
    for opponent in journey::opponents() {
        let earns_all =
            |seed| stars(opponent, &play(opponent, SimulatedPlayer::Level(6.0), seed))[1];
        assert!((0..40).any(earns_all), "{}", opponent.id);
    }
}

#[test]
fn the_coach_never_shows_the_player_missing_a_capture() {
    let pilot = journey::opponents().find(|it| it.id == "pilot").unwrap();
    let mut lines = 0;
    for seed in 0..12 {
        let played = play(pilot, SimulatedPlayer::Aimless, seed);
        let mut game = Game::new(*played.start());
        for report in played.history() {
            game.play(report.turn()).unwrap();
            let mut ahead = game.clone();
            let line = Engine::default().blunder_refutation(&game, &Instant::now());
            lines += usize::from(line.is_some());
            for turn in line.into_iter().flatten() {
                let next = ahead.play(turn).unwrap();
                assert!(next.side() != report.side() || next.position().offenders().is_empty());
            }
        }
    }
    assert!(lines > 20, "{lines}");
}
