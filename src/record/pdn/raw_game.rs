//! A game as a file has it, not yet held against the rules.

use super::{error::PdnError, score::Score};
use crate::rules::{BySide, Turn};

/// Each part has its line number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RawGame {
    pub(super) tags: Vec<(usize, String, String)>,
    pub(super) turns: Vec<(usize, Turn)>,
    pub(super) result: Option<(usize, Score)>,
    /// The first thing in it that could not be read. It spoils this game, but not the others.
    pub(super) fault: Option<PdnError>,
    /// The same, if the game turns out to be on the square.
    pub(super) fault_on_square: Option<PdnError>,
}

impl RawGame {
    pub fn names(&self) -> BySide<String> {
        let name = |tag| self.tag(tag).map_or("", |(_, name)| name).to_owned();
        ["White", "Black"].map(name).into()
    }

    pub fn turn_count(&self) -> usize {
        self.turns.len()
    }

    /// A tag's line and value. `?` is how PDN says that a value is unknown.
    pub(super) fn tag(&self, name: &str) -> Option<(usize, &str)> {
        let (line, _, value) =
            self.tags.iter().find(|(_, tag, _)| tag.eq_ignore_ascii_case(name))?;
        Some((*line, value.as_str())).filter(|(_, value)| !value.is_empty() && *value != "?")
    }
}
