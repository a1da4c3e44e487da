use std::collections::HashSet;

use alquerque::{
    cli::arena::{Contender, Match},
    rules::{Ending, Game},
};

use crate::{best, game, level};

fn share(first: &str, second: &str, pairs: usize) -> f64 {
    let contenders = [first, second].map(|text| text.parse::<Contender>().unwrap());
    Match { contenders, rules: Default::default(), pairs, seed: 1, threads: 2 }.play(|| {}).share()
}

fn self_play(rules: &str, number: u8, seed: u64) -> Game {
    let mut game = game(rules, "", "");
    while game.outcome().is_none() {
        game.play(best(&game, level(number), seed)).unwrap();
    }
    game
}

#[test]
fn each_of_the_quick_levels_beats_the_one_below() {
    for number in 2..=6 {
        assert!(
            share(&format!("level:{number}"), &format!("level:{}", number - 1), 25) >= 0.6,
            "level {number}"
        );
    }
}

#[test]
fn level_one_loses_to_greed_but_is_far_from_random() {
    assert!(share("level:1", "greedy", 25) <= 0.35);
    assert!(share("level:1", "random", 25) >= 0.9);
    assert!(share("uct:300", "random", 5) >= 0.9);
}

#[test]
fn only_weak_levels_overlook_a_plain_capture() {
    let game = game("dama", "W:Wa1,c1,e1:Ba2,c5,e5", "");
    let misses =
        |number| (0..100).filter(|&seed| best(&game, level(number), seed).jumps() == 0).count();
    assert!((15..45).contains(&misses(1)));
    assert!((1..misses(1)).contains(&misses(2)));
    assert_eq!(misses(7), 0);
}

#[test]
fn weak_levels_trade_down_and_never_repeat_their_way_to_a_draw() {
    for rules in ["dama", "alquerque", "bell"] {
        for (number, seed) in (1..=4).flat_map(|number| (0..5).map(move |seed| (number, seed))) {
            let game = self_play(rules, number, seed);
            let ending = game.outcome().unwrap().ending();
            assert_ne!(ending, Ending::Repetition, "{rules}, level {number}, seed {seed}");
            assert!(
                ending != Ending::NoProgress || game.position().occupied().len() <= 4,
                "{rules}, level {number}: {}",
                game.position()
            );
        }
    }
}

#[test]
fn games_vary_from_the_first_turn() {
    for number in [1, 4, 7] {
        let firsts: HashSet<_> =
            (0..20).map(|seed| best(&game("dama", "", ""), level(number), seed)).collect();
        assert!(firsts.len() > 1, "level {number}");
    }
}

#[test]
fn house_rules_are_played_to_the_end() {
    for rules in [
        "dama,return=never",
        "bell,far-row=crown,chains=off",
        "alquerque,captures=free,far-row=freeze",
        "bell,captures=forced,return=not-last",
    ] {
        for number in [1, 3, 5] {
            assert!(self_play(rules, number, 0).history().len() > 10);
        }
    }
}
