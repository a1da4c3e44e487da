//! Gifts, and the effects that they share with grades and dangers.

use std::iter::Sum;

use serde::Deserialize;

use super::content::content;

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gift {
    pub id: String,
    pub kind: GiftKind,
    /// It is offered only to a player who has the gift with this id.
    pub needs: Option<String>,
    /// It is offered only from this grade up.
    #[serde(default)]
    pub from_grade: u8,
    pub effects: Modifiers,
}

/// An offer has one gift of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum GiftKind {
    /// It changes the position that a skirmish starts from.
    Start,
    Pay,
    Help,
}

/// Changes to the set-up and the pay. The effects of several sources add up.
#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Modifiers {
    /// Men who join at once.
    pub men: usize,
    /// Men who start crowned, on a board that has a far row.
    pub kings: usize,
    pub enemies: i32,
    /// The opponent's, in hundredths of a level.
    pub strength: i32,
    /// More moves to meet the goal, or fewer to hold out for.
    pub moves: i32,
    /// Added to the number of men that a goal asks the player to take.
    pub captures: i32,

    /// The men that the player may place before the start.
    pub placements: usize,
    /// The enemy men that the player may win over, remove, or move by a step before the start.
    pub conversions: usize,
    pub removals: usize,
    pub lures: usize,
    /// In each skirmish.
    pub take_backs: u32,
    pub hints: u32,
    pub marks_baits: bool,

    /// Added to the price of a man, in per cent.
    pub man_price: i32,
    /// Lost men who come back after a skirmish.
    pub healed: usize,
    /// A man joins for each chain that is at least this long.
    pub captive_chain: Option<usize>,

    /// A chain pays as if it were this much longer.
    pub extra_jumps: usize,
    /// Multiplies the pay for a capture that meets the condition.
    pub multiplier: Option<(PayCondition, u32)>,
    /// Paid for each man who is left at the end of a skirmish.
    pub survivor_pay: u32,
}

/// Something that can be true of a turn that captures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum PayCondition {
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

    pub fn total<T: Sum>(&self, effect: fn(&Modifiers) -> T) -> T {
        self.iter().map(|gift| effect(&gift.effects)).sum()
    }

    pub fn mark_baits(&self) -> bool {
        self.iter().any(|gift| gift.effects.marks_baits)
    }

    pub(super) fn may_be_offered(&self, gift: &Gift) -> bool {
        let has = |id: &String| self.iter().any(|held| held.id == *id);
        !has(&gift.id) && gift.needs.as_ref().is_none_or(has)
    }
}
