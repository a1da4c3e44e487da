//! Browses a game's earlier positions without changing the game.

use crate::{
    rules::Game,
    view::{GameEvent, Mover, Timeline},
};

/// How many turns are shown, or `None` at the latest position.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct HistoryCursor(Option<usize>);

impl HistoryCursor {
    pub fn at(turns: usize, game: &Game) -> Self {
        Self((turns < game.history().len()).then_some(turns))
    }

    pub fn is_browsing(self) -> bool {
        self.0.is_some()
    }

    pub fn turns_shown(self, game: &Game) -> usize {
        self.0.unwrap_or(game.history().len())
    }

    /// Moves the cursor. One step forward is animated, and any other move is instant.
    pub fn move_to(&mut self, turns: usize, game: &Game, mover: Mover) -> Option<GameEvent> {
        let before = self.turns_shown(game);
        *self = Self::at(turns, game);
        match self.turns_shown(game) {
            now if now == before => None,
            now if now == before + 1 => {
                Some(GameEvent::Animate(Timeline::of_turn(game, now, mover)))
            }
            _ => Some(GameEvent::BoardChanged),
        }
    }
}
