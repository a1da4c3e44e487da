use std::collections::HashSet;

use alquerque::{
    engine::skill::Skill,
    record::Strength,
    rules::{Game, Preset, Side},
};

use crate::{best, game, level, share};

fn self_play(rules: &str, number: u8, seed: u64) -> Game {
    let mut game = game(rules, "", "");
    while game.outcome().is_none() {
        game.play(best(&game, level(number), seed)).unwrap();
    }
    game
}

#[test]
fn each_of_the_quick_levels_beats_the_one_below() {
    for rules in ["dama", "bell", "sholo-guti"] {
        for number in 2..=6 {
            let share =
                share(rules, &format!("level:{number}"), &format!("level:{}", number - 1), 50);
            assert!((0.62..=0.92).contains(&share), "{rules}, level {number}: {share}");
        }
    }
}

#[test]
fn every_game_has_its_own_calibrated_levels() {
    let mut sights = Vec::new();
    for preset in Preset::ALL {
        let skill = |levels| Skill::of(Strength::from_levels(levels), preset.rules());
        assert!(skill(0.0).sight < skill(2.0).sight && skill(2.0).sight < skill(7.0).sight);
        assert!(skill(7.0).sight < skill(7.5).sight && skill(7.5).sight < skill(8.0).sight);
        assert_eq!(skill(8.0), Skill::FULL);
        assert!(!sights.contains(&skill(7.0).sight), "{preset:?}");
        sights.push(skill(7.0).sight);
    }
}

#[test]
fn level_one_loses_to_greed_but_is_far_from_random() {
    for rules in ["dama", "bell", "sholo-guti"] {
        assert!(share(rules, "level:1", "greedy", 100) <= 0.35, "{rules}");
    }
    assert!(share("dama", "level:1", "random", 25) >= 0.75);
    assert!(share("dama", "uct:300", "random", 5) >= 0.9);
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
fn weak_levels_fight_their_games_out() {
    for rules in ["dama", "alquerque", "bell"] {
        for (number, seed) in (1..=4).flat_map(|number| (0..5).map(move |seed| (number, seed))) {
            let game = self_play(rules, number, seed);
            let is_decided = game.outcome().unwrap().winner().is_some();
            let position = game.position();
            assert!(
                is_decided || position.occupied().len() <= 6,
                "{rules}, level {number}: {position}"
            );
        }
    }
}

/// How many different openings of eight moves a level plays in 20 games, with its less varied colour,
/// against an opponent that always answers a position in the same way.
fn openings(rules: &str, number: u8) -> usize {
    let opening = |side, seed| {
        let mut game = game(rules, "", "");
        while game.history().len() < 16 && game.outcome().is_none() {
            let is_own = game.position().side_to_move() == side;
            let turn =
                if is_own { best(&game, level(number), seed) } else { best(&game, level(6), 0) };
            game.play(turn).unwrap();
        }
        game.history().iter().map(|report| report.turn()).collect::<Vec<_>>()
    };
    let count = |side| (0..20).map(|seed| opening(side, seed)).collect::<HashSet<_>>().len();
    count(Side::White).min(count(Side::Black))
}

#[test]
fn openings_vary() {
    for rules in ["dama", "sholo-guti", "peralikatuma"] {
        for number in [1, 4, 7] {
            assert!(openings(rules, number) >= 8, "{rules}, level {number}");
        }
    }
}

#[test]
#[ignore = "prints figures for docs/engine.md"]
fn figures_of_openings() {
    for preset in Preset::ALL {
        let rules = preset.rules().to_string();
        println!("{rules}: {:?}", (1..=7).map(|it| openings(&rules, it)).collect::<Vec<_>>());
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
