//! A game's id, which stays the same through saves, exports and restores.

use std::{fmt, num::ParseIntError, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(u64);

impl GameId {
    pub fn new(random: u64) -> Self {
        Self(random)
    }

    /// A deterministic id for a game that has none. The hash is FNV-1a, because stored ids depend
    /// on it and the standard library's hashes may change.
    pub(crate) fn derived_from(text: &str) -> Self {
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self(text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
    }

    /// A seed for the computer, for an imported game, or for the draw of an opening.
    pub(crate) fn seed(self) -> u64 {
        self.0
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}
