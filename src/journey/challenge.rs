//! A player's statistics in one game, and the challenges that earn an encounter's third star.

use serde::{Deserialize, Serialize};

use crate::{
    engine::analysis::piece_lead,
    record::Challenge,
    rules::{Ending, Game, Outcome, Report, Side},
};

/// Statistics of one side's play in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PlayerStats {
    pub moves: usize,
    pub longest_chain: usize,
    pub huffs: usize,
    pub crownings: usize,
    pub pieces_left: usize,
    pub pieces_lost: usize,
    /// The largest deficit in pieces that lasted for two of the side's turns in a row. A deficit
    /// after only one turn may be the middle of an exchange.
    pub deficit: usize,
}

impl PlayerStats {
    pub fn from_game(game: &Game, side: Side) -> Self {
        let own: Vec<&Report> = game.history().iter().filter(|it| it.side() == side).collect();
        let behind = |report: &Report| (-piece_lead(report.position(), side)).max(0) as usize;
        let pieces_left = game.position().pieces(side).len();
        Self {
            moves: own.len(),
            longest_chain: own.iter().map(|it| it.turn().jumps()).max().unwrap_or(0),
            huffs: own.iter().filter(|it| it.huffed().is_some()).count(),
            crownings: own.iter().filter(|it| it.crowned()).count(),
            pieces_left,
            pieces_lost: game.start().pieces(side).len() - pieces_left,
            deficit: own.array_windows().map(|[a, b]| behind(a).min(behind(b))).max().unwrap_or(0),
        }
    }
}

impl Challenge {
    pub fn is_met(self, stats: &PlayerStats, outcome: Outcome) -> bool {
        match self {
            Self::Chain(jumps) => stats.longest_chain >= jumps,
            Self::PiecesLeft(pieces) => stats.pieces_left >= pieces,
            Self::Crownings(kings) => stats.crownings >= kings,
            Self::Within(moves) => stats.moves <= moves,
            Self::FromBehind => stats.deficit > 0,
            Self::Block => outcome.ending() == Ending::Blocked,
        }
    }

    /// Whether `side` has not met the challenge in this game, but could by playing on.
    pub fn is_pending(self, game: &Game, side: Side) -> bool {
        let stats = PlayerStats::from_game(game, side);
        let enemies_left = game.position().pieces(side.opponent()).len();
        match self {
            Self::Chain(jumps) => stats.longest_chain < jumps && enemies_left >= jumps,
            Self::Crownings(kings) => stats.crownings < kings,
            Self::Block => true,
            Self::PiecesLeft(_) | Self::Within(_) | Self::FromBehind => false,
        }
    }
}
