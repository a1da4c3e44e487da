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
    #[serde(rename = "remarks")]
    pub(super) comments: BTreeMap<usize, String>,
}

impl Annotations {
    pub fn is_empty(&self) -> bool {
        self.tags.is_empty() && self.comments.is_empty()
    }

    pub(crate) fn remove_tag(&mut self, name: &str) {
        self.tags.retain(|(tag, _)| !tag.eq_ignore_ascii_case(name));
    }

    pub(crate) fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(name))?;
        Some(value)
    }

    /// The game goes another way after this many turns, so nothing said of the rest applies.
    pub(crate) fn truncate_after(&mut self, turns: usize) {
        self.comments.split_off(&(turns + 1));
        self.tags.retain(|(name, _)| !contains_tag(&CLOSING_TAGS, name));
    }

    /// Every export has a date, so a game that comes back with one has gained nothing.
    pub(super) fn includes(&self, other: &Self) -> bool {
        let is_lasting =
            |name| !contains_tag(&CLOSING_TAGS, name) && !contains_tag(&["Date"], name);
        other.tags.iter().all(|tag| !is_lasting(&tag.0) || self.tags.contains(tag))
            && other.comments.iter().all(|(turns, remark)| self.comments.get(turns) == Some(remark))
    }
}

pub(super) fn contains_tag(tags: &[&str], name: &str) -> bool {
    tags.iter().any(|tag| tag.eq_ignore_ascii_case(name))
}
