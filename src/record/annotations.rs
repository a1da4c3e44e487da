//! What a PDN file said of a game besides its turns, kept so that an export says it again.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// These tell how the game stopped, and are no longer true once it is played on.
const CLOSING_TAGS: [&str; 2] = ["Termination", "PlyCount"];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Annotations {
    /// Those that the record has no place of its own for, in the file's order.
    pub(super) tags: Vec<(String, String)>,
    /// Signs, comments and variations as they were written, by the number of turns before them.
    pub(super) remarks: BTreeMap<usize, String>,
}

impl Annotations {
    pub fn is_empty(&self) -> bool {
        self.tags.is_empty() && self.remarks.is_empty()
    }

    pub(crate) fn remove_tag(&mut self, name: &str) {
        self.tags.retain(|(tag, _)| !tag.eq_ignore_ascii_case(name));
    }

    pub(crate) fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(name))?;
        Some(value)
    }

    /// The game goes another way after this many turns, so nothing said of the rest applies.
    pub(crate) fn depart_after(&mut self, turns: usize) {
        self.remarks.split_off(&(turns + 1));
        self.tags.retain(|(name, _)| !is_among(&CLOSING_TAGS, name));
    }

    /// Every export has a date, so a game that comes back with one has gained nothing.
    pub(super) fn covers(&self, other: &Self) -> bool {
        let is_lasting = |name| !is_among(&CLOSING_TAGS, name) && !is_among(&["Date"], name);
        other.tags.iter().all(|tag| !is_lasting(&tag.0) || self.tags.contains(tag))
            && other.remarks.iter().all(|(turns, remark)| self.remarks.get(turns) == Some(remark))
    }
}

pub(super) fn is_among(tags: &[&str], name: &str) -> bool {
    tags.iter().any(|tag| tag.eq_ignore_ascii_case(name))
}
