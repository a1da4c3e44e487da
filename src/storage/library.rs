//! The stored games.

use serde::{Deserialize, Serialize};

use super::{
    format::{ReadError, encode},
    migrations,
    tombstone::Tombstone,
};
use crate::record::{GameId, GameRecord};

pub(super) const GAMES_PREFIX: &str = "games/";

/// The name that a game is stored under. A game has several slots only if two windows or devices
/// played it differently, or if a friend's link brought it back after it was deleted.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Slot(String);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredGame {
    pub slot: Slot,
    /// Milliseconds since 1970.
    pub saved_at: u64,
    pub record: GameRecord,
    /// The slot's exact text when it was read, which is the precondition for overwriting it.
    #[serde(skip)]
    pub(super) text: Option<String>,
}

#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
pub struct Library {
    /// Newest first.
    pub(super) games: Vec<StoredGame>,
    pub(super) deleted: Vec<Tombstone>,
    pub(super) is_loaded: bool,
    /// Whether some stored games may be missing because of read errors.
    pub(super) is_partial: bool,
}

impl Slot {
    pub(super) fn from_id(id: GameId) -> Self {
        Self(id.to_string())
    }

    pub(super) fn from_key(key: &str) -> Self {
        Self(key.split_once('/').map_or(key, |(_, name)| name).into())
    }

    pub(super) fn name(&self) -> &str {
        &self.0
    }

    pub(super) fn key(&self) -> String {
        format!("{GAMES_PREFIX}{}", self.0)
    }

    /// The slot for a diverging copy of the same game: `…_2`, then `…_3`.
    pub(super) fn next(&self) -> Self {
        let numbered = self.0.rsplit_once('_').and_then(|(stem, n)| Some((stem, n.parse().ok()?)));
        let (stem, number): (_, u32) = numbered.unwrap_or((&self.0, 1));
        Self(format!("{stem}_{}", u64::from(number) + 1))
    }

    /// Whether this name, which may come from a backup, is safe to use as a file name.
    pub(super) fn is_safe(&self) -> bool {
        let is_plain = |byte: u8| byte.is_ascii_hexdigit() || byte == b'-' || byte == b'_';
        (1..=64).contains(&self.0.len()) && self.0.bytes().all(is_plain)
    }
}

impl StoredGame {
    /// Returns `None` for a deleted game's tombstone.
    pub(super) fn read(key: &str, text: &str) -> Result<Option<Self>, ReadError> {
        let slot = Slot::from_key(key);
        let (saved_at, record) = migrations::read_game(&slot, text)?;
        Ok(record.map(|record| Self { slot, saved_at, record, text: Some(text.into()) }))
    }

    pub(super) fn encode(&self) -> String {
        encode(&self.record, self.saved_at)
    }
}

impl Library {
    /// Newest first.
    pub fn games(&self) -> &[StoredGame] {
        &self.games
    }

    pub fn game(&self, slot: &Slot) -> Option<&StoredGame> {
        self.games.iter().find(|game| game.slot == *slot)
    }

    /// Every stored copy of a game.
    pub fn copies(&self, id: GameId) -> impl Iterator<Item = &StoredGame> {
        self.games.iter().filter(move |game| game.record.id == id)
    }

    /// The library is read from storage only when it is needed. Until then it is empty, or has only
    /// the newest games.
    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    pub fn is_partial(&self) -> bool {
        self.is_partial
    }
}
