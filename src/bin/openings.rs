//! Finds the openings for the Varied opening option, and prints them as `assets/openings.tsv`.

use std::time::Instant;

use alquerque::{
    cli::arena::balanced_openings,
    engine::{Engine, score::MAN},
    rules::{Game, Preset, Side},
};

const OPENINGS_PER_PRESET: usize = 24;
const SEED: u64 = 1;
const NODES: u64 = 300_000;
const MAX_LEAD: i32 = MAN / 4;

fn main() {
    for preset in Preset::ALL {
        let rules = preset.rules();
        let openings = balanced_openings(rules, SEED).filter(is_quiet_start).filter(is_level);
        for opening in openings.take(OPENINGS_PER_PRESET) {
            let turns = Vec::from_iter(opening.history().iter().map(|it| it.turn().to_string()));
            println!("{rules}\t{}", turns.join(" "));
        }
    }
}

/// White is to move, with nothing to capture. The armies are equal, have no king, and have at
/// least two thirds of their men.
fn is_quiet_start(game: &Game) -> bool {
    let position = game.position();
    let [white, black] = Side::BOTH.map(|side| position.pieces(side).len());
    position.side_to_move() == Side::White
        && position.jumpers().is_empty()
        && position.kings().is_empty()
        && white == black
        && 3 * white >= 2 * position.board().pieces_per_side()
        && position.occupied() != game.start().occupied()
}

/// The arena's judge counts only material, so the engine gives a second opinion.
fn is_level(game: &Game) -> bool {
    let from_here = Game::new(*game.position());
    let found = Engine::default().best_among(&from_here, NODES, &Instant::now(), |_| true);
    found.is_some_and(|found| found.score.abs() <= MAX_LEAD)
}
