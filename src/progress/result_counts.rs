//! Counts of wins, draws and losses.

use super::event::GameResult;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ResultCounts {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl ResultCounts {
    pub(super) fn add(&mut self, result: &GameResult) {
        self.won += u32::from(result.is_win());
        self.lost += u32::from(result.is_loss());
        self.drawn += u32::from(result.outcome.winner().is_none());
    }
}
