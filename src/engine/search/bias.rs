//! How the engine leans when it plays for a win, beyond what a position is worth.

use std::{cmp::Ordering, ops::RangeInclusive};

use crate::{
    engine::{evaluation::should_attack, score::MAN},
    rules::{Captures, Game},
};

const CONTEMPT: i32 = MAN / 5;
/// It grows from the one to the other as the count towards a draw rises.
const TRADE_BONUS: RangeInclusive<i32> = 5..=20;

#[derive(Clone, Copy, Default)]
pub struct SearchBias {
    /// What it will pay to keep a level game going.
    pub contempt: i32,
    /// What it will pay for each piece that leaves the board.
    pub trade_bonus: i32,
}

impl SearchBias {
    pub fn for_game(game: &Game) -> Self {
        let (state, rules) = (game.position().state(), game.start().rules());
        let is_crowded = 3 * state.occupied().len() > 2 * rules.board().pieces_per_side();
        let usual = |love_of_trades| Self { contempt: CONTEMPT, trade_bonus: love_of_trades };
        match state.own().len().cmp(&state.enemies().len()) {
            _ if !should_attack(state, state.side_to_move()) => usual(0),
            // Compulsory captures soon empty the board, and mistakes are made while it is full.
            Ordering::Equal if rules.captures() != Captures::Free => {
                Self { contempt: 3 * CONTEMPT, trade_bonus: -15 }
            }
            Ordering::Equal if !is_crowded => usual(0),
            // Two closed lines would stand until the count draws. And trades make a lead tell.
            _ => {
                let impatience = game.quiet_turns() as i32 / 3;
                usual((TRADE_BONUS.start() + impatience).min(*TRADE_BONUS.end()))
            }
        }
    }
}
