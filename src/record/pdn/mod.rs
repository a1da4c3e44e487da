//! Portable Draughts Notation. The writer is strict; the reader accepts hand-written files.

mod cursor;
mod decode;
mod error;
mod raw_game;
mod result;
mod scan;
mod tag;
mod termination;
mod tokens;
mod validate;
mod write;

pub(crate) use self::decode::decode;
pub use self::{
    error::{PdnError, PdnErrorKind},
    raw_game::RawGame,
    write::{file_name, write},
};
use super::sanitize;

pub const MAX_BYTES: usize = 16 * 1024 * 1024;

/// Splits a file into its games. Never returns an empty list.
pub fn read(bytes: &[u8]) -> Result<Vec<RawGame>, PdnError> {
    if bytes.len() > MAX_BYTES {
        return Err(PdnError::TooLarge);
    }
    let text = decode(bytes);
    if text.contains('\0') {
        return Err(PdnError::NullCharacter);
    }
    let games = scan::games(&sanitize::strip_bidi_controls(&text))?;
    if games.iter().any(|game| game.other_game_error().is_none()) {
        return Ok(games);
    }
    Err(games.first().and_then(RawGame::other_game_error).unwrap_or(PdnError::NoGame))
}
