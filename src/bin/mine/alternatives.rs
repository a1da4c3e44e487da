//! Finds a puzzle's other solutions: at each step, every turn that is as good as the stored one.

use std::time::Instant;

use alquerque::{
    engine::{
        Engine,
        score::{MAN, WIN},
        value::PositionValue,
        verdict::INACCURACY,
    },
    rules::{Game, Position, Report, Turn},
};

use super::is_solved;

/// Higher than the miner's own limit, because an alternative solution may be longer than the stored
/// one.
const MAX_TURNS: usize = 21;
/// A turn that a quick search puts this far below the stored one gets no deep search.
const QUICK_MARGIN: i32 = 3 * MAN;

pub struct SolutionFinder<'a> {
    pub engine: &'a mut Engine,
    pub nodes: u64,
}

impl SolutionFinder<'_> {
    /// Returns a row of a puzzle file with its column of other solutions recomputed.
    pub fn complete_row(&mut self, row: &str) -> Option<String> {
        let mut columns: Vec<String> = row.split('\t').take(5).map(String::from).collect();
        let [rules, position, solution, ..] = &columns[..] else { return None };
        let start = Position::parse(rules.parse().ok()?, position).ok()?;
        let mut solved = Game::new(start);
        for turn in solution.split(' ') {
            solved.play(start.board().parse_turn(turn).ok()?).ok()?;
        }
        let others = self.other_solutions(&solved, 0);
        if !others.is_empty() {
            columns.push(Vec::from_iter(others.iter().map(turns_as_text)).join("|"));
        }
        Some(columns.join("\t"))
    }

    /// The solutions that share at least the first `shared` turns of `solved`, and then differ.
    fn other_solutions(&mut self, solved: &Game, shared: usize) -> Vec<Game> {
        let mut game = Game::new(*solved.start());
        let mut solutions = Vec::new();
        for (index, stored) in solved.history().iter().map(Report::turn).enumerate() {
            if index >= shared && index.is_multiple_of(2) {
                for next in self.equally_good(&game, stored) {
                    let Some(other) = self.play_out(next) else {
                        eprintln!("{}: a good turn {} leads to no end", game.start(), index + 1);
                        continue;
                    };
                    let branches = self.other_solutions(&other, index + 1);
                    solutions.push(other);
                    solutions.extend(branches);
                }
            }
            game = after(&game, stored);
        }
        solutions
    }

    /// The game after each other turn that is as good as `stored`.
    fn equally_good(&mut self, game: &Game, stored: Turn) -> Vec<Game> {
        let deep = self.nodes;
        let quick = self.nodes / 30;
        let after_stored = after(game, stored);
        let quick_bar = self.score(&after_stored, quick) - QUICK_MARGIN;
        let deep_bar = self.score(&after_stored, deep) - INACCURACY;
        let others = game.turns().into_iter().filter(|&turn| turn != stored);
        let mut others: Vec<Game> = others.map(|turn| after(game, turn)).collect();
        others.retain(|next| {
            self.score(next, quick) > quick_bar.min(0) && self.score(next, deep) > deep_bar
        });
        others
    }

    /// The score for the side that has just moved. Every win scores the same, however long it
    /// takes.
    fn score(&mut self, game: &Game, nodes: u64) -> i32 {
        let score = match game.outcome() {
            Some(outcome) => outcome.winner().map_or(0, |_| WIN),
            None => self.best(game, nodes).map_or(0, |(_, score)| -score),
        };
        PositionValue::estimate(score).sort_key()
    }

    /// Plays the best turns of both sides until the puzzle is solved.
    fn play_out(&mut self, mut game: Game) -> Option<Game> {
        while !is_solved(&game) {
            if game.history().len() >= MAX_TURNS {
                return None;
            }
            game = after(&game, self.best(&game, self.nodes)?.0);
        }
        Some(game)
    }

    fn best(&mut self, game: &Game, nodes: u64) -> Option<(Turn, i32)> {
        let found = self.engine.best_among(game, nodes, &Instant::now(), |_| true)?;
        Some((found.turn, found.score))
    }
}

fn after(game: &Game, turn: Turn) -> Game {
    let mut next = game.clone();
    next.play(turn).expect("the turn comes from this position");
    next
}

pub fn turns_as_text(game: &Game) -> String {
    Vec::from_iter(game.history().iter().map(|report| report.turn().to_string())).join(" ")
}
