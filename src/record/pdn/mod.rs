//! Portable Draughts Notation. The writer is strict; the reader takes files as people make them.

mod decode;
mod resolve;
mod scan;
mod write;

pub use self::{decode::decode, write::write};
use crate::rules::Game;

pub const MOST_BYTES: usize = 16 * 1024 * 1024;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PdnError {
    #[error("it is over 16 MB, which is the most that a PDN file may have")]
    TooLarge,
    #[error("there is no game in it")]
    NoGame,
    #[error("line {line}: {cause}")]
    At { line: usize, cause: String },
}

/// A game with the names of its players, White's first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedGame {
    pub game: Game,
    pub names: [String; 2],
}

/// A game as the file has it, not yet held against the rules. Each part has its line number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    tags: Vec<(usize, String, String)>,
    turns: Vec<(usize, crate::rules::Turn)>,
    result: Option<(usize, &'static str)>,
    /// The first thing in it that could not be read. It spoils this game, but not the others.
    fault: Option<PdnError>,
}

/// The games in a file, of which there is at least one.
pub fn read(bytes: &[u8]) -> Result<Vec<Entry>, PdnError> {
    if bytes.len() > MOST_BYTES {
        return Err(PdnError::TooLarge);
    }
    Some(scan::games(&decode(bytes))?).filter(|games| !games.is_empty()).ok_or(PdnError::NoGame)
}

impl Entry {
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tag_with_line(name).map(|(_, value)| value)
    }

    pub fn turn_count(&self) -> usize {
        self.turns.len()
    }

    /// `?` is how PDN says that a value is unknown.
    fn tag_with_line(&self, name: &str) -> Option<(usize, &str)> {
        let (line, _, value) =
            self.tags.iter().find(|(_, tag, _)| tag.eq_ignore_ascii_case(name))?;
        Some((*line, value.as_str())).filter(|(_, value)| !value.is_empty() && *value != "?")
    }
}

fn at(line: usize, cause: impl ToString) -> PdnError {
    PdnError::At { line, cause: cause.to_string() }
}
