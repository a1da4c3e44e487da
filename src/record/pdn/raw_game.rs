//! A game as scanned from a PDN file, before it is checked against the rules.

use std::collections::BTreeMap;

use super::{
    error::{PdnError, PdnErrorKind, error_at},
    result::PdnResult,
    tag,
};
use crate::rules::{BySide, RuleSet, Turn};

/// The limit on one game's tags and comments together, since every save rewrites them.
const MAX_TEXT_BYTES: usize = 1024 * 1024;

/// Tags, turns and the result carry their line numbers, for error messages.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RawGame {
    pub(super) tags: Vec<(usize, String, String)>,
    pub(super) turns: Vec<RawTurn>,
    /// Keyed by the number of turns before the comment. Each starts with a space, unless it
    /// directly follows its turn.
    pub(super) comments: BTreeMap<usize, String>,
    bytes_of_text: usize,
    pub(super) result: Option<(usize, PdnResult)>,
    /// The first syntax error in this game. Other games in the file are not affected.
    pub(super) error: Option<PdnError>,
    /// Replaces `error` on the square board, where a point beyond e5 is also a syntax error.
    pub(super) error_on_square: Option<PdnError>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RawTurn {
    pub line: usize,
    pub turn: Turn,
    /// Written like `c2c3`. `turn` holds the points as jumps, but two points may be a step.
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

    /// Whether the game has a syntax error or is another kind of draughts. Legality is not checked.
    pub fn has_error(&self) -> bool {
        self.error.is_some() || self.other_game_error().is_some()
    }

    /// Whether no tag or turn has been read yet. Comments may have been.
    pub(super) fn is_blank(&self) -> bool {
        self.tags.is_empty() && self.turns.is_empty() && self.error.is_none()
    }

    /// A tag's line and value. Returns `None` for `?`, which means unknown in PDN.
    pub(super) fn tag(&self, name: &str) -> Option<(usize, &str)> {
        let (line, _, value) =
            self.tags.iter().find(|(_, tag, _)| tag.eq_ignore_ascii_case(name))?;
        Some((*line, value.as_str())).filter(|(_, value)| !value.is_empty() && *value != "?")
    }

    /// An error if this is another kind of draughts. No `GameType` value names one of our games.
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
            |error| matches!(error, PdnError::At { cause, .. } if **cause == PdnErrorKind::OtherGame),
        );
        tagged.map(|(line, _)| error_at(line, PdnErrorKind::OtherGame)).or(numbered.cloned())
    }

    pub(super) fn set_error(&mut self, error: PdnError) {
        self.error_on_square.get_or_insert_with(|| error.clone());
        self.error.get_or_insert(error);
    }

    pub(super) fn add_tag(&mut self, line: usize, name: &str, written: &str) {
        let fits = self.reserve_text(line, name.len() + written.len());
        let (name, written) = if fits { (name, written) } else { ("", "") };
        self.tags.push((line, name.into(), tag::unescape(written)));
    }

    pub(super) fn add_comment(&mut self, line: usize, text: &str, is_adjacent: bool) {
        if self.reserve_text(line, text.len()) {
            let comment = self.comments.entry(self.turns.len()).or_default();
            let space = if is_adjacent || comment.ends_with('\n') { "" } else { " " };
            // A `;` comment runs to the end of its line.
            let end = if text.starts_with(';') { "\n" } else { "" };
            comment.extend([space, text.trim_start_matches(' '), end]);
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
