//! What a review claims, against a plain search that shares no code with the prover.

use std::time::Instant;

use alquerque::{
    engine::{
        Answer, Engine, EngineTask, Request,
        value::{PositionValue, Proof},
        verdict::Mistake,
    },
    record::Scoresheet,
    rules::{Board, Game, Piece, PointSet, Position, Setup, Side, Turn},
};
use rand::{
    SeedableRng,
    seq::{IndexedRandom, IteratorRandom, SliceRandom},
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
    assert!(verdict.value.advantage_sign() < 0);
    assert_eq!(verdict.mistake(), None);
}

#[test]
fn in_random_endings_nothing_is_claimed_that_deeper_looks_refute() {
    let (mut random, mut engine) = (ChaCha8Rng::seed_from_u64(2), Engine::default());
    let (mut checked, mut mistakes) = (0, 0);
    for _ in 0..60 {
        let mut points = Vec::from_iter(Board::Square.points());
        let mut setup = Setup::new(Side::Black);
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
                PositionValue::Proven(Proof::Win(turns @ ..=7)) => {
                    assert!(loses(after(turn).position(), turns - 1))
                }
                PositionValue::Proven(Proof::Loss(turns @ ..=8)) => {
                    assert!(wins(after(turn).position(), turns - 1))
                }
                _ => continue,
            }
            checked += 1;
        }
        mistakes += usize::from(verdict.mistake().is_some());
        if matches!(verdict.mistake(), Some(Mistake::MissedRescue | Mistake::MissedWin)) {
            let reply =
                engine.best_among(&after(verdict.best), 3_000_000, &Instant::now(), |_| true);
            assert!(reply.is_none_or(|reply| reply.score <= 0), "{}", start.position());
        }
    }
    assert!(checked >= 10 && mistakes >= 3, "{checked} {mistakes}");
}

#[test]
fn men_or_a_proven_win_that_are_given_up_are_marked_whatever_the_lead() {
    let mistake_at_move = |number: usize| {
        let mut game = crate::game_from_pdn(include_bytes!("../data/pdn/lead-thrown-away.pdn"));
        while game.history().len() >= 2 * number {
            game.undo();
        }
        Engine::default().judge_last_turn(&game, &Instant::now()).unwrap().mistake()
    };
    // Move 51 leaves four men against one, which still wins.
    assert_eq!(
        [48, 51, 67].map(mistake_at_move),
        [Some(Mistake::Worse(400)), Some(Mistake::Worse(200)), Some(Mistake::MissedWin)]
    );
}

#[test]
fn a_short_win_is_not_stated_as_a_long_one_through_the_tables() {
    let game = game("sholo-guti", "W:Wc2,d2,c3,d5,b6,b7:Ba3", "b6-a5");
    let value = Engine::default().judge_last_turn(&game, &Instant::now()).unwrap().value;
    assert!(matches!(value, PositionValue::Proven(Proof::Win(..=9))), "{value:?}");
}

#[test]
fn a_long_win_stays_proven_after_a_repetition_that_it_cannot_run_into() {
    let game = game("peralikatuma", "W:Wc6,e9:Bc1", "e9-e8 c1-e1 e8-e9 e1-c1");
    let lines = Engine::default().best_lines(&game, 1, 20_000, &Instant::now());
    assert_eq!(lines[0].value, PositionValue::Proven(Proof::Win(31)));
}

/// Like `wins`, for `side` and with the game's draws.
fn wins_game(game: &mut Game, side: Side, turns: i32) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome.winner() == Some(side);
    }
    let is_own_turn = game.position().side_to_move() == side;
    let mut choices = game.turns().into_iter();
    let wins_after = |turn| {
        game.play(turn).unwrap();
        let wins = wins_game(game, side, turns - 1);
        game.undo();
        wins
    };
    turns > 0 && if is_own_turn { choices.any(wins_after) } else { choices.all(wins_after) }
}

#[test]
fn no_win_is_claimed_that_a_repetition_would_draw() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let mut engine = Engine::default();
    let mut spoiled = 0;
    for _ in 0..10_000 {
        let mut points = Vec::from_iter(Board::Square.points());
        points.shuffle(&mut random);
        let mut setup = Setup::new(Side::Black);
        for (index, &point) in points[..4].iter().enumerate() {
            setup.place(point, Piece::man(Side::BOTH[usize::from(index >= 3)]), PointSet::EMPTY);
        }
        let mut game = Game::new(setup.build("alquerque,captures=free".parse().unwrap()).unwrap());
        if !loses(game.position(), 4) {
            continue;
        }
        // Both sides step away and back, and away again.
        for ply in 0..8 {
            let returns = |turn: &Turn| {
                let Some(earlier) = game.history().len().checked_sub(2) else { return true };
                let earlier = game.history()[earlier].turn();
                ply == 4 || ply == 5 || turn.destination() == earlier.origin()
            };
            let steps = game.turns().into_iter().filter(|turn| turn.jumps() == 0 && returns(turn));
            let Some(turn) = steps.choose(&mut random) else { break };
            game.play(turn).unwrap();
            if ply >= 4
                && let Some(line) = engine.best_lines(&game, 1, 2000, &Instant::now()).first()
                && let PositionValue::Proven(Proof::Win(turns @ ..=7)) = line.value
            {
                assert!(wins_game(&mut game, Side::White, turns), "{game:?}");
            }
            let is_whites_turn = game.position().side_to_move() == Side::White;
            let is_spoiled =
                is_whites_turn && wins(game.position(), 5) && !wins_game(&mut game, Side::White, 5);
            spoiled += usize::from(is_spoiled);
        }
    }
    assert!(spoiled >= 3, "{spoiled}");
}

#[test]
fn a_draw_is_agreed_only_in_a_game_that_has_been_played_out() {
    let accepts = |game: &Game, side| {
        let request = Request {
            id: 0,
            game: Scoresheet::from_game(game),
            goal: None,
            task: EngineTask::JudgeDraw(side),
            seed: 0,
        };
        Engine::default().answer(&request, &Instant::now()).answer == Ok(Answer::AcceptsDraw(true))
    };
    let opening = "c5-d5 g5-f5 d5-c5 h4-g5 c5-d5 c6-c5 d4-e5 d6xd4 c4xc6 c7xc5";
    let shuffled = "e4xc4xc6 f5xd5 c3-c4 d7-d6 c4-c3 d5-e5 c3-c4 i3-h4 c4-c3 e5-f5 c3-c4 e7-d7";
    let mut early = Game::new(Position::start("peralikatuma".parse().unwrap()));
    for turn in opening.split(' ').chain(shuffled.split(' ')) {
        early.play(early.start().board().parse_turn(turn).unwrap()).unwrap();
        assert!(!accepts(&early, Side::White) && !accepts(&early, Side::Black), "{turn}");
    }
    let quiet = "a1-a2 a5-a4 b1-a1 b5-a5 e1-e2 e5-e4 a1-b1 a5-b5 e2-e1 e4-e5";
    assert!(accepts(&game("alquerque", "W:Wa1,b1,e1:Ba5,b5,e5", quiet), Side::White));
}
