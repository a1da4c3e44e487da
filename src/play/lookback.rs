//! Looking at a game's earlier positions, without changing it.

use crate::{
    rules::Game,
    view::{Event, Timeline},
};

/// How many turns are shown, while that is not all of them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Lookback(Option<usize>);

impl Lookback {
    pub fn at(turns: usize, game: &Game) -> Self {
        Self((turns < game.history().len()).then_some(turns))
    }

    pub fn is_active(self) -> bool {
        self.0.is_some()
    }

    pub fn shown(self, game: &Game) -> usize {
        self.0.unwrap_or(game.history().len())
    }

    /// One step forward is played out. Anything else is simply shown.
    pub fn go(&mut self, turns: usize, game: &Game) -> Option<Event> {
        let before = self.shown(game);
        *self = Self::at(turns, game);
        match self.shown(game) {
            now if now == before => None,
            now if now == before + 1 => Some(Event::Animate(Timeline::of_turn(game, now, false))),
            _ => Some(Event::Rearranged),
        }
    }
}
