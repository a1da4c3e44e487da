//! The pieces won and lost between two positions.

use super::message::Msg;
use crate::rules::{Position, Side};

/// The change from one side's point of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MaterialChange {
    pub took: usize,
    pub gave: usize,
    pub took_king: bool,
    pub crowned: bool,
}

impl MaterialChange {
    pub fn between(before: &Position, after: &Position, side: Side) -> Self {
        let lost = |side| before.pieces(side).len() - after.pieces(side).len();
        let kings = |side| [before, after].map(|it| (it.pieces(side) & it.kings()).len());
        let ([own_before, own_after], [theirs_before, theirs_after]) =
            (kings(side), kings(side.opponent()));
        Self {
            took: lost(side.opponent()),
            gave: lost(side),
            took_king: theirs_after < theirs_before,
            crowned: own_after > own_before,
        }
    }

    pub fn gain(self) -> i32 {
        self.took as i32 - self.gave as i32
    }

    /// Words such as "a king", "two" or "two for one", or `None` if the change is not a gain.
    pub fn describe_gain(self) -> Option<Box<Msg>> {
        if self.gain() <= 0 {
            return None;
        }
        let [took, gave] = [self.took, self.gave].map(|count| Box::new(Msg::InWords { count }));
        let pieces = if self.gave == 0 { took } else { Msg::Traded { took, gave }.into() };
        Some(match (self.took_king, self.took) {
            (false, _) => pieces,
            (true, 1) => Msg::AKing.into(),
            (true, _) => Msg::KingAmong { haul: pieces }.into(),
        })
    }
}
