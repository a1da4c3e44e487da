//! Portable Draughts Notation. The writer is strict; the reader takes files as people make them.

mod decode;
mod error;
mod raw_game;
mod resolve;
mod scan;
mod score;
mod write;

pub(crate) use self::decode::decode;
pub use self::{
    error::{Cause, PdnError},
    raw_game::RawGame,
    write::{file_name, write},
};

pub const MOST_BYTES: usize = 16 * 1024 * 1024;

/// The games in a file, of which there is at least one.
pub fn read(bytes: &[u8]) -> Result<Vec<RawGame>, PdnError> {
    if bytes.len() > MOST_BYTES {
        return Err(PdnError::TooLarge);
    }
    Some(scan::games(&decode(bytes))?).filter(|games| !games.is_empty()).ok_or(PdnError::NoGame)
}
