//! Offers that need the opponent's consent.

use serde::{Deserialize, Serialize};

use super::{codec::StoredSide, seat::PlayerKind};
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Offer {
    Draw,
    /// Only the computer asks before it resigns, because the player may want to play on.
    Resign,
    Undo,
    Redo,
    Restart,
    /// Change whether undo and redo need consent.
    AskBeforeUndo(bool),
    /// Hand the proposer's seat to this substitute.
    #[serde(rename = "StandIn")]
    Substitute(PlayerKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PendingOffer {
    pub offer: Offer,
    #[serde(with = "StoredSide")]
    pub by: Side,
}

/// The computer's latest offer of a draw or of its resignation, which outlasts a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ComputerOffer {
    pub offer: Offer,
    /// How many turns had been played when the offer was made.
    pub turns: usize,
}
