//! What a player did in a game, and what an encounter's third star asks for.

use serde::{Deserialize, Serialize};

use crate::{
    engine::analysis::piece_lead,
    rules::{Ending, Game, Outcome, Report, Side},
};

/// Of one side's play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PlayerStats {
    pub moves: usize,
    pub longest_chain: usize,
    pub huffs: usize,
    pub crownings: usize,
    pub pieces_left: usize,
    pub pieces_lost: usize,
    /// The most pieces that it was behind by after two of its turns in a row. After one, it may
    /// only be in the middle of an exchange.
    pub deficit: usize,
}

/// Something to do in a game that is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Challenge {
    Chain(usize),
    PiecesLeft(usize),
    Crownings(usize),
    /// In this many moves at most.
    Within(usize),
    FromBehind,
    Block,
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
    pub fn is_met(self, facts: &PlayerStats, outcome: Outcome) -> bool {
        match self {
            Self::Chain(jumps) => facts.longest_chain >= jumps,
            Self::PiecesLeft(pieces) => facts.pieces_left >= pieces,
            Self::Crownings(kings) => facts.crownings >= kings,
            Self::Within(moves) => facts.moves <= moves,
            Self::FromBehind => facts.deficit > 0,
            Self::Block => outcome.ending() == Ending::Blocked,
        }
    }

    /// Whether it is unmet, and playing on could change that.
    pub(super) fn is_pending(self, facts: &PlayerStats) -> bool {
        match self {
            Self::Chain(jumps) => facts.longest_chain < jumps,
            Self::Crownings(kings) => facts.crownings < kings,
            Self::Block => true,
            Self::PiecesLeft(_) | Self::Within(_) | Self::FromBehind => false,
        }
    }
}
