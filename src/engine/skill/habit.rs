//! What inclines a player to a turn, apart from what the turn is worth.

use rand::{Rng, RngExt};

use crate::{
    engine::{
        evaluation::{inputs::total_distance, material},
        score::MAN,
    },
    rules::{Game, Turn},
};

/// So that games differ, a level likes a random half of its first turns by this much of a man. The
/// liking falls to 0 over `OPENING_TURNS`.
const OPENING_LIKING: f32 = 0.7;
const OPENING_TURNS: f32 = 24.0;

/// The share of the draw count after which a side has waited as long as it cares to.
const PATIENCE: f32 = 0.3;
/// What an even exchange gains beyond a step at the enemy, once patience is gone.
const EXCHANGE_HABIT: f32 = 1.5;
/// The least that habit thinks of a turn.
pub const REPEATING: f32 = -2.0;

/// A level's liking for one of its turns in the opening, which varies from game to game.
pub fn opening_liking(game: &Game, random: &mut impl Rng) -> i32 {
    let newness = (1.0 - game.history().len() as f32 / OPENING_TURNS).max(0.0);
    // A game from a set position may start in an ending, where one loose turn can lose.
    let liking = OPENING_LIKING * MAN as f32 * newness * fullness(game);
    if random.random() { liking as i32 } else { 0 }
}

/// The share of both armies that is on the board.
pub fn fullness(game: &Game) -> f32 {
    let position = game.position();
    position.occupied().len() as f32 / (2 * position.board().pieces_per_side()) as f32
}

/// From 0, just after progress, to 1.
pub fn impatience(game: &Game) -> f32 {
    (game.quiet_turns() as f32 / (PATIENCE * game.position().quiet_limit() as f32)).min(1.0)
}

/// People think first of captures and of steps towards the enemy, and last of taking back their
/// previous step or of repeating a position. When nothing has happened for long, and they are not
/// behind, they offer an exchange that loses nothing.
pub fn habit(game: &Game, turn: Turn, exchange_gain: Option<i32>) -> f32 {
    let (Some(from), Some(to), 0) = (turn.origin(), turn.destination(), turn.jumps()) else {
        return 1.0;
    };
    let previous = game.history().iter().rev().nth(1).map(|report| report.turn());
    let after = game.position().after(turn);
    if game.positions_since_progress().any(|earlier| *earlier == after) {
        return REPEATING;
    } else if previous == Some(Turn::step(to, from)) {
        return -1.0;
    }
    let state = game.position().state();
    if game.quiet_turns() > 0 && material(state) >= 0 && exchange_gain.is_some_and(|men| men >= 0) {
        return 1.0 + EXCHANGE_HABIT * impatience(game);
    }
    let distance = |point| {
        let piece = state.geometry().bit(point).into_iter().collect();
        total_distance(state, piece, state.enemies()) as f32
    };
    (distance(from) - distance(to)).clamp(-1.0, 1.0)
}
