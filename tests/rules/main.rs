//! The rules, against test vectors and against a plain second implementation.

mod boards;
mod endings;
mod first_release;
mod plain;
mod properties;
mod reasons;
mod released_examples;
mod text;
mod vectors;

use alquerque::rules::{Game, Position};

fn position(rules: &str, text: &str) -> Position {
    Position::parse(rules.parse().unwrap(), text).unwrap()
}

fn game(rules: &str, start: &str, turns: &str) -> Game {
    let mut game = Game::new(position(rules, start));
    for turn in turns.split_whitespace() {
        game.play(turn.parse().unwrap()).unwrap_or_else(|why| panic!("{turn}: {why}"));
    }
    game
}

fn sorted_turns(position: &Position) -> Vec<String> {
    let mut turns: Vec<String> = position.turns().iter().map(ToString::to_string).collect();
    turns.sort();
    turns
}
