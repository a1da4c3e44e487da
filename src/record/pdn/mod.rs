//! Portable Draughts Notation. The writer is strict; the reader takes files as people make them.

mod cursor;
mod decode;
mod error;
mod raw_game;
mod resolve;
mod scan;
mod score;
mod tag;
mod termination;
mod words;
mod write;

pub(crate) use self::decode::decode;
pub use self::{
    error::{Cause, PdnError},
    raw_game::RawGame,
    write::{file_name, write},
};
use super::sanitize;

pub const MOST_BYTES: usize = 16 * 1024 * 1024;

/// The games in a file, of which there is at least one.
pub fn read(bytes: &[u8]) -> Result<Vec<RawGame>, PdnError> {
    if bytes.len() > MOST_BYTES {
        return Err(PdnError::TooLarge);
    }
    let text = decode(bytes);
    if text.contains('\0') {
        return Err(PdnError::NullCharacter);
    }
    let games = scan::games(&sanitize::without_direction_codes(&text))?;
    if games.iter().any(|game| game.other_game().is_none()) {
        return Ok(games);
    }
    Err(games.first().and_then(RawGame::other_game).unwrap_or(PdnError::NoGame))
}
