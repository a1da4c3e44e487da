//! How the engine leans when it plays for a win, beyond what a position is worth.

use std::{cmp::Ordering, ops::RangeInclusive};

use crate::{
    engine::{evaluation::should_press, score::MAN},
    rules::{Captures, Game},
};

const CONTEMPT: i32 = MAN / 5;
/// It grows from the one to the other as the count towards a draw rises.
const LOVE_OF_TRADES: RangeInclusive<i32> = 5..=20;

#[derive(Clone, Copy, Default)]
pub struct Temper {
    /// What it will pay to keep a level game going.
    pub contempt: i32,
    /// What it will pay for each piece that leaves the board.
    pub love_of_trades: i32,
}

impl Temper {
    pub fn in_game(game: &Game) -> Self {
        let (state, rules) = (game.position().state(), game.start().rules());
        let is_crowded = 3 * state.occupied().len() > 2 * rules.board().pieces_per_side();
        let usual = |love_of_trades| Self { contempt: CONTEMPT, love_of_trades };
        match state.own().len().cmp(&state.enemies().len()) {
            _ if !should_press(state, state.side_to_move()) => usual(0),
            // Compulsory captures soon empty the board, and mistakes are made while it is full.
            Ordering::Equal if rules.captures() != Captures::Free => {
                Self { contempt: 3 * CONTEMPT, love_of_trades: -15 }
            }
            Ordering::Equal if !is_crowded => usual(0),
            // Two closed lines would stand until the count draws. And trades make a lead tell.
            _ => {
                let impatience = game.quiet_turns() as i32 / 3;
                usual((LOVE_OF_TRADES.start() + impatience).min(*LOVE_OF_TRADES.end()))
            }
        }
    }
}
