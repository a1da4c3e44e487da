//! What has passed between two people who play by link.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    /// What the friend may have seen. It can no longer be taken back.
    pub sealed: Option<Stage>,
    /// What is known to have left this device, or has come to it.
    pub delivered: Option<Stage>,
    /// After how many turns a draw was last offered. Whoever was not to move then offered it.
    pub draw_offered_after: Option<usize>,
    pub is_draw_declined: bool,
    /// The game is known here only from one link, which the player may have sent themselves.
    #[serde(default)]
    pub is_side_unconfirmed: bool,
}

/// How far a game has got, in all that a link tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    pub turns: usize,
    pub offers_draw: bool,
    pub is_over: bool,
}

impl Post {
    /// Both ends know this much.
    pub fn agreed(stage: Stage) -> Self {
        Self {
            sealed: Some(stage),
            delivered: Some(stage),
            draw_offered_after: stage.offers_draw.then_some(stage.turns),
            ..Self::default()
        }
    }

    pub fn stage(&self, turns: usize, is_over: bool) -> Stage {
        Stage { turns, offers_draw: self.draw_offered_after == Some(turns), is_over }
    }

    pub(super) fn is_unused(&self) -> bool {
        *self == Self::default()
    }
}
