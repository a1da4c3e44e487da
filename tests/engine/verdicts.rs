//! What a review claims, against a plain search that shares no code with the prover.

use std::time::Instant;

use alquerque::{
    engine::{
        Engine,
        value::{Proof, Value},
        verdict::Regret,
    },
    rules::{Game, Piece, Point, PointSet, Position, Setup, Side},
};
use rand::{
    SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_chacha::ChaCha8Rng;

use crate::game;

/// Whether the side to move can force a win within this many turns.
fn wins(position: &Position, turns: i32) -> bool {
    turns > 0
        && position.turns().into_iter().any(|it| loses(&position.play(it).unwrap(), turns - 1))
}

fn loses(position: &Position, turns: i32) -> bool {
    position.turns().into_iter().all(|it| wins(&position.play(it).unwrap(), turns - 1))
}

#[test]
fn a_turn_that_loses_too_is_no_rescue() {
    let game = game("alquerque", "B:Wb1,a2,b2,c4:Ba5,e5", "e5-d5");
    let verdict = Engine::default().judge_last_turn(&game, &Instant::now()).unwrap();
    assert!(verdict.value.standing() < 0);
    assert_eq!(verdict.regret(), None);
}

#[test]
fn in_random_endings_nothing_is_claimed_that_deeper_looks_refute() {
    let (mut random, mut engine) = (ChaCha8Rng::seed_from_u64(2), Engine::default());
    let (mut checked, mut mistakes) = (0, 0);
    for _ in 0..60 {
        let (mut points, mut setup) = (Vec::from_iter(Point::all()), Setup::new(Side::Black));
        points.shuffle(&mut random);
        for (index, &point) in points[..6].iter().enumerate() {
            setup.place(point, Piece::man(Side::BOTH[usize::from(index >= 4)]), PointSet::EMPTY);
        }
        let start = Game::new(setup.build("alquerque".parse().unwrap()).unwrap());
        let after = |turn| {
            let mut game = start.clone();
            game.play(turn).unwrap();
            game
        };
        let Some(&played) = start.turns().choose(&mut random) else { continue };
        let verdict = engine.judge_last_turn(&after(played), &Instant::now()).unwrap();
        for (turn, value) in [(played, verdict.value), (verdict.best, verdict.best_value)] {
            match value {
                Value::Proven(Proof::Win(turns @ ..=7)) => {
                    assert!(loses(after(turn).position(), turns - 1))
                }
                Value::Proven(Proof::Loss(turns @ ..=8)) => {
                    assert!(wins(after(turn).position(), turns - 1))
                }
                _ => continue,
            }
            checked += 1;
        }
        mistakes += usize::from(verdict.regret().is_some());
        if matches!(verdict.regret(), Some(Regret::MissedRescue | Regret::MissedWin)) {
            let reply =
                engine.best_among(&after(verdict.best), 3_000_000, &Instant::now(), |_| true);
            assert!(reply.is_none_or(|reply| reply.score <= 0), "{}", start.position());
        }
    }
    assert!(checked >= 10 && mistakes >= 3, "{checked} {mistakes}");
}
