use std::{collections::HashMap, sync::LazyLock, time::Instant};

use alquerque::{
    engine::{
        Budget, Engine, Limit,
        endgame::EndgameTables,
        score::{WIN, turns_to_end},
    },
    rules::{Game, Piece, PointSet, Position, RuleSet, Setup, Side},
};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use crate::{best, game, level, minimax};

static TABLES: LazyLock<[(RuleSet, EndgameTables); 4]> = LazyLock::new(|| {
    ["dama", "dama,captures=forced", "alquerque", "alquerque,captures=forced"].map(|text| {
        let (rules, mut tables) = (text.parse().unwrap(), EndgameTables::default());
        // Build in slices, as happens under a time limit.
        for _ in 0..300 {
            tables.build_for(&Position::start(rules), &mut Budget::nodes(50_000, &Instant::now()));
        }
        (rules, tables)
    })
});

/// Random positions of two to four pieces, some of them with offenders.
fn endings(rules: RuleSet) -> impl Iterator<Item = Position> {
    let mut random = ChaCha8Rng::seed_from_u64(4);
    let attempts = std::iter::repeat_with(move || {
        let mut setup = Setup::new(Side::BOTH[random.random_range(0..2)]);
        for _ in 0..4 {
            let point = rules.board().points().into_iter().choose(&mut random).unwrap();
            let side = Side::BOTH[random.random_range(0..2)];
            setup.place(
                point,
                if random.random_bool(0.4) { Piece::king(side) } else { Piece::man(side) },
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

#[test]
fn the_tables_agree_with_a_plain_search() {
    const DEPTH: u32 = 4;
    for (rules, tables) in &*TABLES {
        for position in endings(*rules).take(150) {
            let score = tables.score(&position, 0).unwrap();
            let within_reach = if turns_to_end(score) <= DEPTH as i32 { score } else { 0 };
            assert_eq!(within_reach, minimax(&position, DEPTH), "{rules} {position}");
        }
    }
}

#[test]
fn every_score_follows_from_the_scores_after_it() {
    for (rules, tables) in &*TABLES {
        for position in
            endings(*rules).filter(|position| position.occupied().len() > 2).take(40_000)
        {
            let after = position
                .turns()
                .into_iter()
                .map(|turn| -tables.score(&position.play(turn).unwrap(), 0).unwrap());
            let expected = after.max().map_or(-WIN, |score| score - score.signum());
            assert_eq!(tables.score(&position, 0), Some(expected), "{rules} {position}");
        }
    }
}

/// The exact score with the count towards a draw, by trying everything.
fn score_with_count(
    position: Position,
    quiet: u32,
    known: &mut HashMap<(Position, u32), i32>,
) -> i32 {
    if !position.has_turn() {
        return -WIN;
    } else if quiet >= position.quiet_limit() {
        return 0;
    } else if let Some(&score) = known.get(&(position, quiet)) {
        return score;
    }
    let scores = position.turns().into_iter().map(|turn| {
        let mut game = Game::new(position);
        game.play(turn).unwrap();
        -score_with_count(*game.position(), (quiet + 1) * game.quiet_turns(), known)
    });
    let best = scores.max().unwrap();
    known.insert((position, quiet), best - best.signum());
    best - best.signum()
}

#[test]
fn the_count_towards_a_draw_is_allowed_for() {
    for (rules, tables) in &*TABLES {
        assert!(tables.longest_win(3).max(tables.longest_win(4)) <= 50, "{rules}");
        let mut known = HashMap::new();
        for position in endings(*rules).filter(|position| position.occupied().len() == 2).take(4000)
        {
            for quiet in 0..10 {
                let expected = score_with_count(position, quiet, &mut known);
                assert_eq!(
                    tables.score(&position, quiet as i32),
                    Some(expected),
                    "{rules} {position} after {quiet}"
                );
            }
        }
    }
}

#[test]
fn the_top_level_wins_by_the_shortest_way_and_loses_by_the_longest() {
    for (rules, tables) in &*TABLES {
        let mut engine = Engine::default();
        let hardest = endings(*rules)
            .take(3000)
            .max_by_key(|position| tables.score(position, 0).map(|score| (score > 0, -score)))
            .unwrap();
        let mut game = Game::new(hardest);
        while let Some(turn) = engine.best_turn(&game, level(8), 1, &Instant::now()) {
            game.play(turn).unwrap();
        }
        assert_eq!(
            game.outcome().unwrap().winner(),
            Some(hardest.side_to_move()),
            "{rules} {hardest}"
        );
        assert_eq!(
            game.history().len() as i32,
            turns_to_end(tables.score(&hardest, 0).unwrap()),
            "{rules} {hardest}"
        );
    }
}

#[test]
fn the_search_alone_finds_wins_that_need_a_capture_to_be_declined() {
    let (rules, tables) = &TABLES[0];
    let wins =
        |position: &Position, turn| tables.score(&position.play(turn).unwrap(), 0).unwrap() < 0;
    let needs_declining = |position: &Position| {
        let offends = |turn| !position.play(turn).unwrap().offenders().is_empty();
        tables.score(position, 0).unwrap() >= WIN - 7
            && position.turns().into_iter().all(|turn| offends(turn) || !wins(position, turn))
    };
    for position in endings(*rules).filter(needs_declining).take(20) {
        assert!(
            wins(&position, best(&Game::new(position), Limit::Nodes(200_000), 0)),
            "{position}"
        );
    }
}

#[test]
fn tables_left_from_earlier_turns_do_not_change_a_level() {
    let (ending, mut engine) = (game("alquerque", "W:Wa1,b1:Bd5,e5", ""), Engine::default());
    engine.best_turn(&game("alquerque", "W:Wa1,b1,c1:Bc5,d5,e5", ""), level(8), 0, &Instant::now());
    for number in [7, 8] {
        assert_eq!(
            engine.best_turn(&ending, level(number), 5, &Instant::now()),
            Some(best(&ending, level(number), 5))
        );
    }
}
