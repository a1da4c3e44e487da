//! The tags and comments of an imported PDN game, kept so that an export includes them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Tags that describe how the game stopped. They become false if play continues.
const CLOSING_TAGS: [&str; 2] = ["Termination", "PlyCount"];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Annotations {
    /// The tags that have no field in `GameRecord`, in file order.
    pub(super) tags: Vec<(String, String)>,
    /// Signs, comments and variations, verbatim, keyed by the number of turns before them.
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

    /// Drops the annotations that no longer apply once play diverges after `turns` turns.
    pub(crate) fn truncate_after(&mut self, turns: usize) {
        self.comments.split_off(&(turns + 1));
        self.tags.retain(|(name, _)| !contains_tag(&CLOSING_TAGS, name));
    }

    /// Whether `self` has everything in `other`. Ignores Date, which every export adds.
    pub(super) fn includes(&self, other: &Self) -> bool {
        let is_lasting =
            |name| !contains_tag(&CLOSING_TAGS, name) && !contains_tag(&["Date"], name);
        other.tags.iter().all(|tag| !is_lasting(&tag.0) || self.tags.contains(tag))
            && other
                .comments
                .iter()
                .all(|(turns, comment)| self.comments.get(turns) == Some(comment))
    }
}

pub(super) fn contains_tag(tags: &[&str], name: &str) -> bool {
    tags.iter().any(|tag| tag.eq_ignore_ascii_case(name))
}
