//! Looking at a game's earlier positions, without changing it.

use crate::{
    rules::Game,
    view::{GameEvent, Timeline},
};

/// How many turns are shown, while that is not all of them.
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

    /// One step forward is played out. Anything else is simply shown.
    pub fn move_to(&mut self, turns: usize, game: &Game) -> Option<GameEvent> {
        let before = self.turns_shown(game);
        *self = Self::at(turns, game);
        match self.turns_shown(game) {
            now if now == before => None,
            now if now == before + 1 => {
                Some(GameEvent::Animate(Timeline::of_turn(game, now, false)))
            }
            _ => Some(GameEvent::BoardChanged),
        }
    }
}
