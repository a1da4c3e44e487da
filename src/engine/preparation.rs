//! Decides when the endgame tables are built, and which searches may use them.

use super::{Budget, Engine, SearchHost, endgame::EndgameTables};
use crate::rules::Game;

/// Building starts this many captures before a game enters the tables, which is usually many turns
/// before.
const CAPTURES_TO_PREPARE: usize = 4;
/// From this many captures away, a search reaches the tables often enough for an analysis to wait
/// for them.
const CAPTURES_TO_ANALYSE: usize = 2;

impl Engine {
    /// Builds the tables that the game is coming near, as far as the budget allows. Returns true
    /// when nothing is left to build, and otherwise goes on at the next call.
    pub fn prepare(&mut self, game: &Game, mut budget: Budget) -> bool {
        !self.is_near_tables(game) || self.endgames.build_for(game.position(), &mut budget)
    }

    /// Whether `prepare` builds tables for this game, or has built them.
    pub fn is_near_tables(&mut self, game: &Game) -> bool {
        self.is_within(CAPTURES_TO_PREPARE, game)
    }

    /// Whether the position will itself be in the tables once they are built.
    pub fn is_in_tables(&mut self, game: &Game) -> bool {
        self.is_within(0, game)
    }

    /// The tables, if they have the game's position. They then have every later position too, so a
    /// search does not depend on what else has been built.
    pub(super) fn tables_for_turn(&self, game: &Game) -> Option<&EndgameTables> {
        self.built_tables(game).filter(|tables| tables.score(game.position(), 0).is_some())
    }

    /// The tables that are finished so far, for a search that need not be repeatable.
    pub(super) fn built_tables(&self, game: &Game) -> Option<&EndgameTables> {
        let apply = self.goal.is_none() && self.endgames.are_for(game.start().rules());
        apply.then_some(&self.endgames)
    }

    /// Waits for the tables if a search is likely to reach them, and returns whether they are
    /// ready. That can take seconds, so no turn, hint or coaching may call this.
    pub(super) fn finish_tables(&mut self, game: &Game, host: &dyn SearchHost) -> bool {
        self.is_within(CAPTURES_TO_ANALYSE, game)
            && self.prepare(game, Budget::nodes(u64::MAX, host))
    }

    /// Whether this many captures would bring the game into the tables. Drops the tables of any
    /// other rules, so that the engine never holds more than one game's.
    fn is_within(&mut self, captures: usize, game: &Game) -> bool {
        let rules = game.start().rules();
        if !self.endgames.are_for(rules) {
            self.endgames = EndgameTables::new(rules);
        }
        let max_pieces = self.endgames.max_pieces();
        self.goal.is_none()
            && max_pieces > 0
            && game.position().occupied().len() <= max_pieces + captures
    }
}
