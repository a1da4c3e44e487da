//! A turn beside the best one, and what may truly be said of it.

use serde::{Deserialize, Serialize};

use super::{
    score::MAN,
    value::{CLEAR_LEAD, Proof, Value},
};
use crate::{
    record::codec,
    rules::{Position, Turn},
};

pub(super) const MISTAKE: i32 = 7 * MAN / 10;
/// A turn that loses less than this is as good as the best.
pub const INACCURACY: i32 = 3 * MAN / 10;
/// Further behind than this, walking into a proven loss may only be losing sooner.
const HOPE: i32 = -3 * MAN / 2;

/// Values are for the side that played the turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub value: Value,
    #[serde(with = "codec::turn")]
    pub best: Turn,
    pub best_value: Value,
    /// After a mistake, the best play that follows it, and that follows the best turn.
    #[serde(with = "codec::turns")]
    pub sequel: Vec<Turn>,
    #[serde(with = "codec::turns")]
    pub best_sequel: Vec<Turn>,
    /// How many pieces worse off `sequel` leaves the player than `best_sequel` does.
    pub pieces_lost: i32,
}

/// What the best turn would have done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Regret {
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
        let within_clear_lead = self.best_value.lead() - self.value.lead();
        if within_clear_lead < MISTAKE && self.pieces_lost > 0 {
            self.pieces_lost * MAN
        } else {
            within_clear_lead
        }
    }

    pub fn is_accurate(&self) -> bool {
        self.cost() < INACCURACY && self.regret().is_none()
    }

    /// Whether the game was as good as lost in `position`, whichever turn was played. The estimate
    /// understates a lead when few pieces are left, so being outnumbered two to one counts too.
    pub fn was_hopeless(&self, position: &Position) -> bool {
        let is_outnumbered = position.enemies().len() >= 2 * position.own().len();
        let best = self.best_value.rank();
        best <= -CLEAR_LEAD || (best < HOPE && is_outnumbered)
    }

    /// None unless the turn was a mistake.
    pub fn regret(&self) -> Option<Regret> {
        Some(match (self.best_value, self.value) {
            (Value::Proven(Proof::Win(_)), played) if !played.looks_won() => Regret::MissedWin,
            _ if self.cost() < MISTAKE => return None,
            (Value::Proven(Proof::Draw), Value::Proven(Proof::Loss(_))) => Regret::MissedRescue,
            (best, Value::Proven(Proof::Loss(_))) if best.lead() < HOPE => return None,
            (_, Value::Proven(Proof::Loss(_))) => Regret::ProvenLoss,
            _ => Regret::Worse(self.cost()),
        })
    }

    /// Whether this was a mistake that changed who stands to win.
    pub fn is_turning_point(&self) -> bool {
        self.regret().is_some() && self.value.standing() != self.best_value.standing()
    }

    /// Whether this was a turning point after which its player stood to lose.
    pub fn is_losing_turn(&self) -> bool {
        self.is_turning_point() && self.value.standing() < 0
    }
}
