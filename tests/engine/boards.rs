//! The opponent on the boards other than the square.

use std::{cell::Cell, time::Duration};

use alquerque::{
    engine::{Engine, Limit, SearchHost},
    rules::{Side, Turn},
};

use crate::{best, game, level, share};

const GAMES: [&str; 3] = ["sholo-guti", "peralikatuma", "awithlaknannai"];

fn crowds() -> impl Iterator<Item = (&'static str, &'static str)> {
    let rows = include_str!("../data/boards-perft.tsv").lines().rev().take(3);
    rows.map(|row| row.split('\t')).filter_map(|mut fields| fields.next().zip(fields.next()))
}

#[test]
fn level_four_finishes_off_greed() {
    for rules in GAMES {
        assert!(share(rules, "level:4", "greedy", 10) >= 0.9, "{rules}");
    }
}

#[test]
fn weak_levels_come_out_and_fight_an_opponent_who_sits_still() {
    for (rules, number) in GAMES.iter().flat_map(|rules| (1..=4).map(move |it| (rules, it))) {
        let mut game = game(rules, "", "");
        let start = game.start().occupied().len();
        while game.outcome().is_none() && game.history().len() < 120 {
            let turn = match game.position().side_to_move() {
                Side::White => best(&game, level(number), 0),
                // Black captures when possible, and otherwise shuffles at the back.
                Side::Black => {
                    let order = |turn: &Turn| (turn.jumps(), turn.destination());
                    game.turns().into_iter().max_by_key(order).unwrap()
                }
            };
            game.play(turn).unwrap();
        }
        let taken = start - game.position().occupied().len();
        assert!(taken >= start / 3, "{rules}, level {number}: {}", game.position());
    }
}

#[test]
fn the_side_that_is_far_ahead_hunts_down_an_enemy_that_hides() {
    for (rules, position) in [
        ("sholo-guti", "W:Wa1,c1,e1,b2,c2,d2,a3,c3,e3:Ba9,c9,e9"),
        ("peralikatuma", "W:Wc1,e1,g1,d2,e2,f2,a3,b4,a5,b5,a7:Bi7,c9,g9"),
        ("awithlaknannai", "W:Wa1,b1,c1,a2,b2,a3:Bh3,i2"),
    ] {
        let mut game = game(rules, position, "");
        while game.outcome().is_none() {
            let number = if game.position().side_to_move() == Side::White { 7 } else { 5 };
            game.play(best(&game, level(number), 0)).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner(), Some(Side::White), "{}", game.position());
    }
}

#[test]
fn in_a_crowd_every_level_has_a_turn_and_the_search_finds_the_richest() {
    for (rules, position) in crowds() {
        let (game, mut longest) = (game(rules, position, ""), 0);
        game.position().for_each_turn(|turn| longest = longest.max(turn.jumps()));
        for number in 1..=6 {
            assert!(game.position().play(best(&game, level(number), 0)).is_ok());
        }
        // With no nodes to search, the engine plays the first turn in its move ordering.
        assert_eq!(best(&game, Limit::Nodes(1), 0).jumps(), longest, "{rules}");
    }
}

/// A clock that advances a millisecond each time it is read.
struct Ticks(Cell<u64>);

impl SearchHost for Ticks {
    fn elapsed(&self) -> Duration {
        Duration::from_millis(self.0.replace(self.0.get() + 1))
    }
}

#[test]
fn listing_a_crowds_chains_heeds_the_clock() {
    for (rules, position) in crowds() {
        let (game, clock) = (game(rules, position, ""), Ticks(Cell::new(0)));
        let turn = Engine::default().best_turn(&game, Limit::Millis(3), 0, &clock).unwrap();
        assert!(turn.jumps() > 8 && clock.0.get() < 25, "{rules}: {} looks", clock.0.get());
    }
}
