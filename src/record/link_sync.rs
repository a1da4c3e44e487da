//! What has passed between two people who play by link.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LinkSync {
    /// What the friend may have seen. It can no longer be taken back.
    #[serde(rename = "sealed")]
    pub locked: Option<LinkCheckpoint>,
    /// What is known to have left this device, or has come to it.
    pub delivered: Option<LinkCheckpoint>,
    /// After how many turns a draw was last offered. Whoever was not to move then offered it.
    pub draw_offered_after: Option<usize>,
    pub is_draw_declined: bool,
    /// The game is known here only from one link, which the player may have sent themselves.
    #[serde(default)]
    pub is_side_unconfirmed: bool,
}

/// How far a game has got, in all that a link tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LinkCheckpoint {
    pub turns: usize,
    pub offers_draw: bool,
    pub is_over: bool,
}

impl LinkSync {
    /// Both ends know this much.
    pub fn synced_at(stage: LinkCheckpoint) -> Self {
        Self {
            locked: Some(stage),
            delivered: Some(stage),
            draw_offered_after: stage.offers_draw.then_some(stage.turns),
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
