//! The computer's seed, and how long it seems to think.

use std::{collections::HashSet, time::Duration};

use alquerque::{
    engine::{Answer, Assessment, Difficulty, Reply},
    game::{GameCommand, GameMode, thinking_time::pause_before},
    journey,
    record::MatchGoal,
    rules::{Preset, Side},
    start::StartGame,
    storage::AnimationSpeed,
};

use crate::window::{Window, choices};

#[test]
fn every_game_asks_the_engine_with_a_new_seed() {
    let mut window = Window::new();
    let mut seeds = HashSet::from([window.board().engine.request().unwrap().seed]);
    let mut check = |window: &mut Window, what: &str| {
        if !window.board().game.is_thinking() {
            window.play_all("d2-c3");
        }
        assert!(seeds.insert(window.board().engine.request().unwrap().seed), "{what}");
    };
    let new = |goal| StartGame::New(choices(GameMode::AgainstComputer, None, goal).into());
    for request in [
        new(None),
        StartGame::Restart,
        StartGame::Rematch,
        StartGame::Quick(GameMode::AgainstComputer),
        StartGame::EvenMatch(Preset::Dama),
        StartGame::Encounter(journey::opponents().next().unwrap()),
        StartGame::Rematch,
        new(Some(MatchGoal::BestOf(3))),
    ] {
        window.start(request.clone());
        if let Some(turn) = window.board().game.guided_turn() {
            window.play(turn);
        }
        check(&mut window, &format!("{request:?}"));
    }
    let mut window = window.reload();
    check(&mut window, "a game that had not begun, after a reload");
    window.send(GameCommand::Resign(Side::Black));
    window.start(StartGame::NextInMatch);
    assert_eq!(window.session().match_entry().unwrap().number, 2);
    check(&mut window, "the next game of a match");
}

#[test]
fn the_pause_grows_with_the_difficulty_and_shrinks_with_the_speed() {
    let turn = "a1-a2".parse().unwrap();
    let pause = |answer, speed: AnimationSpeed| {
        pause_before(&Reply { id: 0, answer: Ok(answer), millis: 0 }, speed.factor())
    };
    let [slow, normal, fast] = [AnimationSpeed::Slow, AnimationSpeed::Normal, AnimationSpeed::Fast]
        .map(|speed| {
            [Difficulty::Obvious, Difficulty::Ordinary, Difficulty::Hard].map(|difficulty| {
                pause(Answer::Turn(turn, Assessment { difficulty, ..Assessment::default() }), speed)
            })
        });
    for index in 0..3 {
        assert!(fast[index] < normal[index] && normal[index] < slow[index]);
    }
    assert!(normal.is_sorted_by(|quicker, slower| 2 * *quicker < *slower));
    assert!(fast[0] > Duration::ZERO && slow[2] < Duration::from_secs(2));
    assert_eq!(pause(Answer::Hint(turn), AnimationSpeed::Slow), Duration::ZERO);
}
