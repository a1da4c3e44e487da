//! Gifts, and the effects that they share with grades and dangers.

use std::iter::Sum;

use serde::Deserialize;

use super::content::content;

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gift {
    pub id: String,
    /// It is offered only to a player who has the gift with this id.
    pub needs: Option<String>,
    pub effects: Effects,
}

/// Changes to the set-up and the pay. The effects of several sources add up.
#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effects {
    /// Men who join at once.
    pub men: usize,
    /// Men who start crowned, on a board that has a far row.
    pub kings: usize,
    pub enemies: i32,
    /// The opponent's, in hundredths of a level.
    pub strength: i32,
    /// More moves to meet the goal, or fewer to hold out for.
    pub moves: i32,

    /// The men that the player may move, and the enemies that they may remove, before the start.
    pub placements: usize,
    pub removals: usize,
    /// In each skirmish.
    pub take_backs: u32,
    pub hints: u32,
    pub marks_baits: bool,

    pub hire_price: i32,
    /// Lost men who come back after a skirmish.
    pub healed: usize,
    /// A man joins for each chain that is at least this long.
    pub captive_chain: Option<usize>,

    /// A chain pays as if it were this much longer.
    pub extra_jumps: usize,
    /// Multiplies the pay for a capture that meets the condition.
    pub multiplier: Option<(Condition, u32)>,
    /// Paid for each move that is left at the end of a skirmish.
    pub spare_move_pay: u32,
    /// Paid for each man who is left.
    pub survivor_pay: u32,
}

/// Something that can be true of a turn that captures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Condition {
    Always,
    HasBackwardJump,
    IsAllDiagonal,
    /// It is a chain, and the opponent has just captured.
    IsChainAfterLoss,
    /// The player's previous turn captured too.
    FollowsCapture,
    IsByKing,
    WinsSkirmish,
    /// The player has at most this many pieces on the board.
    HasFewPieces(usize),
}

/// The gifts that a player holds, in the order in which they were chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gifts(pub Vec<&'static Gift>);

impl Gift {
    pub fn with_id(id: &str) -> Option<&'static Self> {
        content().gifts.iter().find(|gift| gift.id == id)
    }
}

impl Gifts {
    /// Leaves out the ids that this edition lacks.
    pub fn from_ids(ids: &[String]) -> Self {
        Self(ids.iter().filter_map(|id| Gift::with_id(id)).collect())
    }

    pub fn ids(&self) -> Vec<String> {
        self.iter().map(|gift| gift.id.clone()).collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = &'static Gift> {
        self.0.iter().copied()
    }

    pub fn total<T: Sum>(&self, effect: fn(&Effects) -> T) -> T {
        self.iter().map(|gift| effect(&gift.effects)).sum()
    }

    pub fn change_the_start(&self) -> bool {
        self.total(|it| it.placements + it.removals) > 0
    }

    pub fn mark_baits(&self) -> bool {
        self.iter().any(|gift| gift.effects.marks_baits)
    }

    pub(super) fn may_be_offered(&self, gift: &Gift) -> bool {
        let has = |id: &String| self.iter().any(|held| held.id == *id);
        !has(&gift.id) && gift.needs.as_ref().is_none_or(has)
    }
}
