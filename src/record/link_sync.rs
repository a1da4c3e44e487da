//! What the two players of a game by link have exchanged.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LinkSync {
    /// The latest state that the remote player may have seen. Undo cannot go back past it.
    #[serde(rename = "sealed")]
    pub locked: Option<LinkCheckpoint>,
    /// The latest state that is known to have been sent or received.
    pub delivered: Option<LinkCheckpoint>,
    /// The turn count at the last draw offer, which was made by the side that had just moved.
    pub draw_offered_after: Option<usize>,
    pub is_draw_declined: bool,
    /// Set when the game comes from a single link, which could be the player's own.
    #[serde(default)]
    pub is_side_unconfirmed: bool,
}

/// The state of a game that one link conveys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LinkCheckpoint {
    pub turns: usize,
    pub offers_draw: bool,
    pub is_over: bool,
}

impl LinkSync {
    /// The state in which both players have seen `checkpoint`.
    pub fn synced_at(checkpoint: LinkCheckpoint) -> Self {
        Self {
            locked: Some(checkpoint),
            delivered: Some(checkpoint),
            draw_offered_after: checkpoint.offers_draw.then_some(checkpoint.turns),
            ..Self::default()
        }
    }

    pub fn checkpoint(&self, turns: usize, is_over: bool) -> LinkCheckpoint {
        LinkCheckpoint { turns, offers_draw: self.draw_offered_after == Some(turns), is_over }
    }

    pub(super) fn is_unused(&self) -> bool {
        *self == Self::default()
    }
}
