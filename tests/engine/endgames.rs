use std::{collections::HashMap, sync::LazyLock, time::Instant};

use alquerque::{
    engine::{
        Budget, Engine, Limit,
        analysis::for_white,
        endgame::EndgameTables,
        score::{WIN, turns_to_end},
        value::{PositionValue, Proof},
    },
    rules::{FarRow, Game, Piece, PointSet, Position, Preset, RuleSet, Setup, Side, Turn},
};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use crate::{best, game, level, minimax};

struct Solved {
    rules: RuleSet,
    pieces: usize,
    tables: EndgameTables,
}

/// Every game's whole tables, and the smaller ones of some house rules.
static TABLES: LazyLock<[Solved; 11]> = LazyLock::new(|| {
    [
        ("dama", 4),
        ("alquerque", 6),
        ("sholo-guti", 5),
        ("peralikatuma", 4),
        ("awithlaknannai", 6),
        ("dama,captures=forced", 4),
        ("alquerque,captures=forced", 4),
        ("alquerque,captures=free,chains=off", 4),
        ("alquerque,jumps=forward,far-row=freeze", 4),
        ("sholo-guti,captures=huff", 4),
        ("sholo-guti,far-row=crown", 3),
    ]
    .map(|(text, pieces)| {
        let rules = text.parse().unwrap();
        let mut tables = EndgameTables::new(rules);
        for position in endings(rules, pieces).take(2000) {
            // Build in slices, as the app does.
            while !tables.build_for(&position, &mut Budget::nodes(5000, &Instant::now())) {}
        }
        Solved { rules, pieces, tables }
    })
});

/// Random positions of up to this many pieces, some of them with offenders.
fn endings(rules: RuleSet, pieces: usize) -> impl Iterator<Item = Position> {
    let mut random = ChaCha8Rng::seed_from_u64(4);
    let king_share = if rules.far_row() == FarRow::Crown { 0.4 } else { 0.0 };
    let attempts = std::iter::repeat_with(move || {
        let mut setup = Setup::new(Side::BOTH[random.random_range(0..2)]);
        for _ in 0..pieces {
            let point = rules.board().points().into_iter().choose(&mut random).unwrap();
            let side = Side::BOTH[random.random_range(0..2)];
            setup.place(
                point,
                if random.random_bool(king_share) { Piece::king(side) } else { Piece::man(side) },
                PointSet::EMPTY,
            );
            if random.random_bool(0.1) {
                setup.set_offenders(point.into());
            } else if random.random_bool(0.05) {
                setup.clear(point);
            }
        }
        setup.build(rules).ok()
    });
    attempts
        .flatten()
        .filter(|position| Side::BOTH.iter().all(|&side| !position.pieces(side).is_empty()))
}

/// The position and the count towards a draw after a turn.
fn after(position: Position, quiet: u32, turn: Turn) -> (Position, u32) {
    let mut game = Game::new(position);
    game.play(turn).unwrap();
    (*game.position(), (quiet + 1) * game.quiet_turns())
}

/// The best score over all turns, or the score of a game that has ended.
fn best_score(position: Position, quiet: u32, mut score: impl FnMut(Position, u32) -> i32) -> i32 {
    if !position.has_turn() {
        return -WIN;
    } else if quiet >= position.quiet_limit() {
        return 0;
    }
    let nexts = position.turns().into_iter().map(|turn| after(position, quiet, turn));
    let best = nexts.map(|(next, quiet)| -score(next, quiet)).max().unwrap();
    best - best.signum()
}

/// The result must be the expected one. So must its length, which may be longer only if the
/// expected length does not fit in the count.
fn assert_score(tables: &EndgameTables, position: Position, quiet: u32, expected: i32) {
    let score = tables.score(&position, quiet as i32).unwrap();
    let fits = quiet + turns_to_end(expected) as u32 <= position.quiet_limit();
    let is_bound = score.signum() == expected.signum() && score.abs() <= expected.abs();
    assert!(
        if fits { score == expected } else { is_bound },
        "{} {position} after {quiet}: {score}, not {expected}",
        position.rules()
    );
}

#[test]
fn each_game_has_tables_of_the_promised_size() {
    let pieces = Preset::ALL.iter().map(|preset| EndgameTables::new(preset.rules()).max_pieces());
    assert_eq!(Vec::from_iter(pieces), [4, 6, 0, 5, 4, 6]);
    for rules in ["dama,steps=forward", "alquerque,return=not-last"] {
        assert_eq!(EndgameTables::new(rules.parse().unwrap()).max_pieces(), 0, "{rules}");
    }
}

#[test]
fn the_tables_agree_with_a_plain_search() {
    const DEPTH: u32 = 4;
    for Solved { rules, pieces, tables } in &*TABLES {
        // The plain search is slow with many pieces.
        let samples = if *pieces <= 4 { 150 } else { 50 };
        for position in endings(*rules, *pieces).take(samples) {
            let score = tables.score(&position, 0).unwrap();
            let within_reach = if turns_to_end(score) <= DEPTH as i32 { score } else { 0 };
            assert_eq!(within_reach, minimax(&position, DEPTH), "{rules} {position}");
        }
    }
}

/// If this holds for every position and count, then by induction every result is exact and every
/// length is an upper bound.
#[test]
fn every_score_follows_from_the_scores_after_it() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for Solved { rules, pieces, tables } in &*TABLES {
        let mut drawn_by_count = 0;
        for position in endings(*rules, *pieces).take(10_000) {
            let score = |position, quiet| tables.score(&position, quiet as i32).unwrap();
            let limit = position.quiet_limit();
            let late = limit - random.random_range(0..10);
            for quiet in [0, random.random_range(0..limit), late] {
                assert_score(tables, position, quiet, best_score(position, quiet, score));
            }
            drawn_by_count += usize::from(score(position, 0) != 0 && score(position, late) == 0);
        }
        assert!(drawn_by_count >= 20, "{rules} {drawn_by_count}");
    }
}

/// The exact score with the count towards a draw, by trying everything.
fn score_with_count(
    position: Position,
    quiet: u32,
    known: &mut HashMap<(Position, u32), i32>,
) -> i32 {
    if let Some(&score) = known.get(&(position, quiet)) {
        return score;
    }
    let score = best_score(position, quiet, |next, quiet| score_with_count(next, quiet, known));
    known.insert((position, quiet), score);
    score
}

#[test]
fn the_count_towards_a_draw_is_allowed_for() {
    for Solved { rules, tables, .. } in &*TABLES {
        let mut known = HashMap::new();
        for position in endings(*rules, 2).take(4000) {
            for quiet in 0..=10 {
                let expected = score_with_count(position, quiet, &mut known);
                assert_score(tables, position, quiet, expected);
            }
        }
    }
}

fn prepared_engine(game: &Game) -> Engine {
    let mut engine = Engine::default();
    assert!(engine.prepare(game, Budget::nodes(u64::MAX, &Instant::now())));
    engine
}

#[test]
fn the_top_level_wins_by_the_shortest_way_and_loses_by_the_longest() {
    for Solved { rules, pieces, tables } in &*TABLES {
        let hardest = endings(*rules, *pieces)
            .take(3000)
            .max_by_key(|position| tables.score(position, 0).map(|score| (score > 0, -score)))
            .unwrap();
        let mut game = Game::new(hardest);
        let engine = prepared_engine(&game);
        while let Some(turn) = engine.best_turn(&game, level(8), 1, &Instant::now()) {
            game.play(turn).unwrap();
        }
        assert_eq!(
            game.outcome().unwrap().winner(),
            Some(hardest.side_to_move()),
            "{rules} {hardest}"
        );
        let promised = turns_to_end(tables.score(&hardest, 0).unwrap());
        let played = game.history().len() as i32;
        if promised <= hardest.quiet_limit() as i32 {
            assert_eq!(played, promised, "{rules} {hardest}");
        } else {
            assert!(played <= promised, "{rules} {hardest}");
        }
    }
}

#[test]
fn the_search_alone_finds_wins_that_need_a_capture_to_be_declined() {
    let Solved { rules, tables, .. } = &TABLES[0];
    let wins =
        |position: &Position, turn| tables.score(&position.play(turn).unwrap(), 0).unwrap() < 0;
    let needs_declining = |position: &Position| {
        let offends = |turn| !position.play(turn).unwrap().offenders().is_empty();
        tables.score(position, 0).unwrap() >= WIN - 7
            && position.turns().into_iter().all(|turn| offends(turn) || !wins(position, turn))
    };
    for position in endings(*rules, 4).filter(needs_declining).take(20) {
        assert!(
            wins(&position, best(&Game::new(position), Limit::Nodes(200_000), 0)),
            "{position}"
        );
    }
}

#[test]
fn tables_left_from_earlier_turns_do_not_change_a_level() {
    let ending = game("alquerque", "W:Wa1,b1:Bd5,e5", "");
    let larger = game("alquerque", "W:Wa1,b1,c1:Bd5,e5", "");
    let turn = |engine: &mut Engine, game, number| {
        engine.best_turn(game, level(number), 5, &Instant::now()).unwrap()
    };
    let mut with_fewer = prepared_engine(&ending);
    let mut with_more = prepared_engine(&larger);
    for number in [7, 8] {
        assert_eq!(turn(&mut with_more, &ending, number), turn(&mut with_fewer, &ending, number));
        assert_eq!(turn(&mut with_fewer, &larger, number), best(&larger, level(number), 5));
    }
}

/// How many slices of work the engine still needs for the game's tables.
fn slices_left(engine: &mut Engine, game: &Game) -> usize {
    let mut slices = 0;
    while !engine.prepare(game, Budget::nodes(1000, &Instant::now())) {
        slices += 1;
    }
    slices
}

#[test]
fn building_goes_on_where_it_stopped_and_no_turn_hint_or_coaching_waits_for_it() {
    let ending = game("alquerque", "W:Wa1,b1:Bd5,e5", "a1-a2");
    let all_slices = slices_left(&mut Engine::default(), &ending);
    let mut engine = Engine::default();
    for _ in 0..20 {
        assert!(!engine.prepare(&ending, Budget::nodes(1000, &Instant::now())));
    }
    for limit in [level(8), Limit::Millis(5)] {
        assert!(engine.best_turn(&ending, limit, 0, &Instant::now()).is_some());
    }
    assert!(engine.hint(&ending, false, &Instant::now()).is_some());
    engine.blunder_refutation(&ending, &Instant::now());
    engine.refutation(&ending, &Instant::now());
    assert_eq!(slices_left(&mut engine, &ending), all_slices - 20);
    assert_eq!(slices_left(&mut engine, &ending), 0);
}

#[test]
fn nothing_is_built_far_from_the_tables_or_under_rules_that_have_none() {
    for game in [game("alquerque", "", ""), game("bell", "W:Wa1,b1:Bd5,e5", "")] {
        assert_eq!(slices_left(&mut Engine::default(), &game), 0);
    }
}

#[test]
fn the_review_and_the_analysis_state_the_results_as_proven_on_every_board() {
    for Solved { rules, tables, .. } in &TABLES[..5] {
        let mut engine = Engine::default();
        let score = |position: &Position| tables.score(position, 0).unwrap();
        let running = || endings(*rules, 4).take(3000).filter(Position::has_turn);
        let longest_win = running().filter(|it| score(it) > 0).min_by_key(score).unwrap();
        let draw = running().find(|it| score(it) == 0).unwrap();
        let win = Proof::Win(turns_to_end(score(&longest_win)));
        for (position, proof) in [(longest_win, win), (draw, Proof::Draw)] {
            let mut game = Game::new(position);
            let expected = PositionValue::Proven(proof);
            let line = engine.best_lines(&game, 1, 20_000, &Instant::now()).remove(0);
            let value = for_white(line.value, position.side_to_move());
            assert_eq!(value, expected, "{rules} {position}");
            game.play(line.turns[0]).unwrap();
            let verdict = engine.judge_last_turn(&game, &Instant::now()).unwrap();
            assert_eq!((verdict.value, verdict.mistake()), (expected, None), "{rules} {position}");
        }
    }
}
