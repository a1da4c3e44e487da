//! A turn beside the best one, and what may truly be said of it.

use serde::{Deserialize, Serialize};

use super::{
    score::MAN,
    value::{CLEAR_LEAD, PositionValue, Proof},
};
use crate::{
    record::codec,
    rules::{Position, Turn},
};

pub(super) const MISTAKE: i32 = 7 * MAN / 10;
/// A turn that loses less than this is as good as the best.
pub const INACCURACY: i32 = 3 * MAN / 10;
/// Further behind than this, walking into a proven loss may only be losing sooner.
const HOPELESS_SCORE: i32 = -3 * MAN / 2;

/// Values are for the side that played the turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub value: PositionValue,
    #[serde(with = "codec::turn")]
    pub best: Turn,
    pub best_value: PositionValue,
    /// After a mistake, the best play that follows it, and that follows the best turn.
    #[serde(with = "codec::turns")]
    #[serde(rename = "sequel")]
    pub continuation: Vec<Turn>,
    #[serde(with = "codec::turns")]
    #[serde(rename = "best_sequel")]
    pub best_continuation: Vec<Turn>,
    /// How many pieces worse off `sequel` leaves the player than `best_sequel` does.
    pub pieces_lost: i32,
}

/// What the best turn would have done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// It is proven to win.
    MissedWin,
    /// It is proven to draw, and the turn played to lose.
    MissedRescue,
    /// The turn played is proven to lose. Of the best, nothing is proven.
    ProvenLoss,
    /// It is estimated to be better, by this many hundredths of a man.
    Worse(i32),
}

impl Verdict {
    /// In hundredths of a man. Estimates are rough beyond a clear lead, so there only pieces count.
    pub fn cost(&self) -> i32 {
        let within_clear_lead = self.best_value.clamped_lead() - self.value.clamped_lead();
        if within_clear_lead < MISTAKE && self.pieces_lost > 0 {
            self.pieces_lost * MAN
        } else {
            within_clear_lead
        }
    }

    pub fn is_accurate(&self) -> bool {
        self.cost() < INACCURACY && self.mistake().is_none()
    }

    /// Whether the game was as good as lost in `position`, whichever turn was played. The estimate
    /// understates a lead when few pieces are left, so being outnumbered two to one counts too.
    pub fn was_hopeless(&self, position: &Position) -> bool {
        let is_outnumbered = position.enemies().len() >= 2 * position.own().len();
        let best = self.best_value.sort_key();
        best <= -CLEAR_LEAD || (best < HOPELESS_SCORE && is_outnumbered)
    }

    /// None unless the turn was a mistake.
    pub fn mistake(&self) -> Option<Mistake> {
        Some(match (self.best_value, self.value) {
            (PositionValue::Proven(Proof::Win(_)), played) if !played.looks_won() => {
                Mistake::MissedWin
            }
            _ if self.cost() < MISTAKE => return None,
            (PositionValue::Proven(Proof::Draw), PositionValue::Proven(Proof::Loss(_))) => {
                Mistake::MissedRescue
            }
            (best, PositionValue::Proven(Proof::Loss(_)))
                if best.clamped_lead() < HOPELESS_SCORE =>
            {
                return None;
            }
            (_, PositionValue::Proven(Proof::Loss(_))) => Mistake::ProvenLoss,
            _ => Mistake::Worse(self.cost()),
        })
    }

    /// Whether this was a mistake that changed who stands to win.
    pub fn is_turning_point(&self) -> bool {
        self.mistake().is_some() && self.value.advantage_sign() != self.best_value.advantage_sign()
    }

    /// Whether this was a turning point after which its player stood to lose.
    pub fn is_losing_turn(&self) -> bool {
        self.is_turning_point() && self.value.advantage_sign() < 0
    }
}
