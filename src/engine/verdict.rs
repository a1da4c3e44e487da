//! Compares a played turn with the best turn, and classifies the difference.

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
/// Below this score a player may be lost anyway, so a proven loss is not counted as a mistake.
const HOPELESS_SCORE: i32 = -3 * MAN / 2;

/// Values are for the side that played the turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub value: PositionValue,
    #[serde(with = "codec::turn")]
    pub best: Turn,
    pub best_value: PositionValue,
    /// After a mistake, the best play that follows the played turn. `best_continuation` follows the
    /// best turn.
    #[serde(with = "codec::turns")]
    #[serde(rename = "sequel")]
    pub continuation: Vec<Turn>,
    #[serde(with = "codec::turns")]
    #[serde(rename = "best_sequel")]
    pub best_continuation: Vec<Turn>,
    /// How many more pieces the player loses in `continuation` than in `best_continuation`.
    pub pieces_lost: i32,
}

/// How the played turn was worse than the best turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The best turn is a proven win.
    MissedWin,
    /// The best turn is a proven draw, and the played turn a proven loss.
    MissedRescue,
    /// The played turn is a proven loss, and nothing is proven about the best turn.
    ProvenLoss,
    /// The best turn is estimated to be better by this many hundredths of a man.
    Worse(i32),
}

impl Verdict {
    /// What the played turn lost, in hundredths of a man. Estimates are rough beyond a clear lead,
    /// so there only lost pieces count.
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

    /// Whether the turn was a mistake that changed which side is ahead.
    pub fn is_turning_point(&self) -> bool {
        self.mistake().is_some() && self.value.advantage_sign() != self.best_value.advantage_sign()
    }

    /// Whether the turn was a turning point that left its player behind.
    pub fn is_losing_turn(&self) -> bool {
        self.is_turning_point() && self.value.advantage_sign() < 0
    }
}
