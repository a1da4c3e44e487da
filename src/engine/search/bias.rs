//! Adjustments to the evaluation that make the engine play for a win.

use std::{cmp::Ordering, ops::RangeInclusive};

use crate::{
    engine::{evaluation::should_attack, score::MAN},
    rules::{Captures, Game},
};

const CONTEMPT: i32 = MAN / 5;
/// The bonus rises through this range as turns pass without progress.
const TRADE_BONUS: RangeInclusive<i32> = 5..=20;

#[derive(Clone, Copy, Default)]
pub struct SearchBias {
    /// The penalty for a draw.
    pub contempt: i32,
    /// The bonus for each piece that leaves the board.
    pub trade_bonus: i32,
}

impl SearchBias {
    pub fn for_game(game: &Game) -> Self {
        let state = game.position().state();
        let rules = game.start().rules();
        let is_crowded = 3 * state.occupied().len() > 2 * rules.board().pieces_per_side();
        let usual = |trade_bonus| Self { contempt: CONTEMPT, trade_bonus };
        match state.own().len().cmp(&state.enemies().len()) {
            _ if !should_attack(state, state.side_to_move()) => usual(0),
            // Avoid trades: compulsory captures soon empty the board, and opponents err most while
            // the board is full.
            Ordering::Equal if rules.captures() != Captures::Free => {
                Self { contempt: 3 * CONTEMPT, trade_bonus: -15 }
            }
            Ordering::Equal if !is_crowded => usual(0),
            // Seek trades: two closed ranks would otherwise stand until the draw, and trades
            // magnify a lead.
            _ => {
                let impatience = game.quiet_turns() as i32 / 3;
                usual((TRADE_BONUS.start() + impatience).min(*TRADE_BONUS.end()))
            }
        }
    }
}
