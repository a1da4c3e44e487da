//! What a review claims, against a plain search that shares no code with the prover.

use std::time::Instant;

use alquerque::{
    engine::{
        Answer, Engine, EngineTask, Request,
        value::{PositionValue, Proof},
        verdict::Mistake,
    },
    record::Scoresheet,
    rules::{Board, Game, Piece, PointSet, Position, Setup, Side},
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
    let file = include_bytes!("../data/pdn/lead-thrown-away.pdn");
    let record =
        alquerque::record::pdn::read(file).unwrap()[0].to_record(Default::default()).unwrap();
    let mistake_at_move = |number: usize| {
        let mut game = record.replay().unwrap();
        while game.history().len() >= 2 * number {
            game.undo();
        }
        Engine::default().judge_last_turn(&game, &Instant::now()).unwrap().mistake()
    };
    assert_eq!(
        [48, 51].map(mistake_at_move),
        [Some(Mistake::Worse(400)), Some(Mistake::MissedWin)]
    );
}

#[test]
fn a_draw_is_agreed_only_in_a_game_that_has_been_played_out() {
    let accepts = |game: &Game, side| {
        let request = Request {
            id: 0,
            game: Scoresheet::from_game(game),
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
