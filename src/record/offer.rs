//! What one player has proposed, and the other has yet to answer.

use serde::{Deserialize, Serialize};

use super::{codec::StoredSide, seat::PlayerKind};
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Offer {
    Draw,
    Undo,
    Redo,
    Restart,
    /// To change whether undo and redo need consent.
    AskBeforeUndo(bool),
    /// To hand the proposer's own seat to this player.
    #[serde(rename = "StandIn")]
    Substitute(PlayerKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PendingOffer {
    pub offer: Offer,
    #[serde(with = "StoredSide")]
    pub by: Side,
}
