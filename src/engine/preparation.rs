//! Decides when the endgame tables are built.

use super::{
    Budget, Engine, SearchHost,
    endgame::{EndgameTables, MAX_PIECES},
};
use crate::rules::Game;

/// With this many pieces or fewer, a search reaches the endgame tables often enough to repay
/// building them.
pub(super) const ENDGAME_PIECE_THRESHOLD: usize = MAX_PIECES + 2;

impl Engine {
    /// If at most `max_pieces` are left and the rules have endgame tables, builds the reachable
    /// tables as far as the budget allows, and returns true.
    pub(super) fn build_tables(
        &mut self,
        game: &Game,
        max_pieces: usize,
        mut budget: Budget,
    ) -> bool {
        let position = game.position();
        let is_near =
            position.occupied().len() <= max_pieces && EndgameTables::supports(position.rules());
        if is_near {
            self.endgames.build_for(position, &mut budget);
        }
        is_near
    }

    /// Builds the reachable tables completely, because under a node limit half-built tables would
    /// make the answer depend on earlier requests. Waits until the position is in the tables, when
    /// few are needed.
    pub(super) fn finish_tables(&mut self, game: &Game, host: &dyn SearchHost) -> bool {
        self.build_tables(game, MAX_PIECES, Budget::nodes(u64::MAX, host))
    }
}
