//! The computer player, at fixed node counts so that no test depends on the machine's speed.

mod assessments;
mod boards;
mod caravan;
mod endgames;
mod evaluation;
mod finishing;
mod goals;
mod levels;
mod styles;
mod tactics;
mod teaching;
mod verdicts;

use std::time::Instant;

use alquerque::{
    cli::arena::{Contender, Match},
    engine::{Engine, Limit, score::WIN},
    record::{GameText, Level, pdn},
    rules::{Game, Position, Turn},
};

fn game(rules: &str, position: &str, turns: &str) -> Game {
    let turns = turns.split_whitespace().map(String::from).collect();
    let position = (!position.is_empty()).then(|| position.into());
    GameText { rules: Some(rules.into()), position, turns }.replay().unwrap()
}

fn game_from_pdn(file: &[u8]) -> Game {
    pdn::read(file).unwrap()[0].to_record(Default::default()).unwrap().replay().unwrap()
}

/// The first player's share of the points.
fn share(rules: &str, first: &str, second: &str, pairs: usize) -> f64 {
    let contenders = [first, second].map(|text| text.parse::<Contender>().unwrap());
    let contest = Match { contenders, rules: rules.parse().unwrap(), pairs, seed: 1, threads: 2 };
    contest.play(|| {}).unwrap().share()
}

fn level(number: u8) -> Limit {
    Level::try_from(number).unwrap().into()
}

fn best(game: &Game, limit: Limit, seed: u64) -> Turn {
    Engine::default().best_turn(game, limit, seed, &Instant::now()).unwrap()
}

/// Every line to `depth` turns, with no pruning: a win or loss by its distance, or else 0.
fn minimax(position: &Position, depth: u32) -> i32 {
    if !position.has_turn() {
        return -WIN;
    }
    let turns = if depth == 0 { Vec::new() } else { position.turns() };
    let scores = turns.into_iter().map(|turn| -minimax(&position.play(turn).unwrap(), depth - 1));
    scores.max().map_or(0, |score| score - score.signum())
}
