//! The computer player, at fixed node counts so that no test depends on the machine's speed.

mod assessments;
mod boards;
mod endgames;
mod levels;
mod styles;
mod tactics;
mod teaching;
mod verdicts;

use std::time::Instant;

use alquerque::{
    engine::{Engine, Limit, score::WIN},
    record::{GameText, Level},
    rules::{Game, Position, Turn},
};

fn game(rules: &str, position: &str, turns: &str) -> Game {
    let turns = turns.split_whitespace().map(String::from).collect();
    let position = (!position.is_empty()).then(|| position.into());
    GameText { rules: Some(rules.into()), position, turns }.replay().unwrap()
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
