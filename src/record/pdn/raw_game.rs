//! A game as a file has it, not yet held against the rules.

use std::collections::BTreeMap;

use super::{
    error::{PdnError, PdnErrorKind, error_at},
    result::PdnResult,
    tag,
};
use crate::rules::{BySide, RuleSet, Turn};

/// Of one game's tags and remarks together, which are stored with it at every turn.
const MAX_TEXT_BYTES: usize = 1024 * 1024;

/// Each part has its line number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RawGame {
    pub(super) tags: Vec<(usize, String, String)>,
    pub(super) turns: Vec<RawTurn>,
    /// By the number of turns before them. One starts with a space unless it is glued to its turn.
    pub(super) comments: BTreeMap<usize, String>,
    bytes_of_text: usize,
    pub(super) result: Option<(usize, PdnResult)>,
    /// The first thing in it that could not be read. It spoils this game, but not the others.
    pub(super) error: Option<PdnError>,
    /// The same, if the game turns out to be on the square.
    pub(super) error_on_square: Option<PdnError>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RawTurn {
    pub line: usize,
    pub turn: Turn,
    /// Written as its points alone. It is held as jumps, but may be a step.
    pub lacks_separators: bool,
}

impl RawGame {
    pub fn names(&self) -> BySide<String> {
        let name = |tag| self.tag(tag).map_or("", |(_, name)| name).to_owned();
        ["White", "Black"].map(name).into()
    }

    pub fn turn_count(&self) -> usize {
        self.turns.len()
    }

    /// Whether something in it could not be read. One that is not spoiled may yet be illegal.
    pub fn has_error(&self) -> bool {
        self.error.is_some() || self.other_game_error().is_some()
    }

    /// Whether there is no game yet. There may be remarks, for the game that follows.
    pub(super) fn is_blank(&self) -> bool {
        self.tags.is_empty() && self.turns.is_empty() && self.error.is_none()
    }

    /// A tag's line and value. `?` is how PDN says that a value is unknown.
    pub(super) fn tag(&self, name: &str) -> Option<(usize, &str)> {
        let (line, _, value) =
            self.tags.iter().find(|(_, tag, _)| tag.eq_ignore_ascii_case(name))?;
        Some((*line, value.as_str())).filter(|(_, value)| !value.is_empty() && *value != "?")
    }

    /// The error, if this is another kind of draughts. PDN has no `GameType` for any of ours.
    pub(super) fn other_game_error(&self) -> Option<PdnError> {
        if self.tag("Rules").is_some_and(|(_, rules)| rules.parse::<RuleSet>().is_ok()) {
            return None;
        }
        let has_numbers = |(_, fen): &(usize, &str)| {
            let mut first_squares =
                fen.split(':').skip(1).filter_map(|field| field.trim().get(1..));
            first_squares.any(|list| {
                list.trim_start_matches(['K', 'k', ' ']).starts_with(|it: char| it.is_ascii_digit())
            })
        };
        let tagged = self.tag("GameType").or(self.tag("FEN").filter(has_numbers));
        let numbered = self.error.as_ref().filter(
            |fault| matches!(fault, PdnError::At { cause, .. } if **cause == PdnErrorKind::OtherGame),
        );
        tagged.map(|(line, _)| error_at(line, PdnErrorKind::OtherGame)).or(numbered.cloned())
    }

    pub(super) fn set_error(&mut self, fault: PdnError) {
        self.error_on_square.get_or_insert_with(|| fault.clone());
        self.error.get_or_insert(fault);
    }

    pub(super) fn add_tag(&mut self, line: usize, name: &str, written: &str) {
        let fits = self.reserve_text(line, name.len() + written.len());
        let (name, written) = if fits { (name, written) } else { ("", "") };
        self.tags.push((line, name.into(), tag::unescape(written)));
    }

    pub(super) fn add_comment(&mut self, line: usize, text: &str, is_glued: bool) {
        if self.reserve_text(line, text.len()) {
            let remark = self.comments.entry(self.turns.len()).or_default();
            let space = if is_glued || remark.ends_with('\n') { "" } else { " " };
            // This kind of comment runs to the end of its line.
            let end = if text.starts_with(';') { "\n" } else { "" };
            remark.extend([space, text.trim_start_matches(' '), end]);
        }
    }

    fn reserve_text(&mut self, line: usize, bytes: usize) -> bool {
        self.bytes_of_text += bytes;
        let fits = self.bytes_of_text <= MAX_TEXT_BYTES;
        if !fits {
            self.set_error(error_at(line, PdnErrorKind::TooMuchText));
        }
        fits
    }
}
