//! Offers that need the opponent's consent.

use serde::{Deserialize, Serialize};

use super::{codec::StoredSide, seat::PlayerKind};
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Offer {
    Draw,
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
