//! The pieces that change hands between two positions.

use super::message::Msg;
use crate::rules::{Position, Side};

/// For one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Haul {
    pub took: usize,
    pub gave: usize,
}

impl Haul {
    pub fn between(before: &Position, after: &Position, side: Side) -> Self {
        let lost = |side| before.pieces(side).len() - after.pieces(side).len();
        Self { took: lost(side.opponent()), gave: lost(side) }
    }

    pub fn gain(self) -> i32 {
        self.took as i32 - self.gave as i32
    }

    /// "two", or "two for one". None unless it is a gain.
    pub fn in_words(self) -> Option<Box<Msg>> {
        let [took, gave] = [self.took, self.gave].map(|count| Box::new(Msg::InWords { count }));
        (self.gain() > 0)
            .then(|| if self.gave == 0 { took } else { Msg::Traded { took, gave }.into() })
    }
}
