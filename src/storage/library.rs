//! The stored games.

use serde::{Deserialize, Serialize};

use super::{
    format::{ReadError, decode, encode, version_of},
    tombstone::Tombstone,
    version_1,
};
use crate::record::{GameId, GameRecord};

pub(super) const GAMES_PREFIX: &str = "games/";

/// The name that a game is stored under. A game has a second only if two windows or two devices
/// have played it differently, or if it was deleted and a friend's link then brought it back.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Slot(String);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredGame {
    pub slot: Slot,
    /// Milliseconds since 1970.
    pub saved_at: u64,
    pub record: GameRecord,
    /// Exactly what the slot held when it was read.
    #[serde(skip)]
    pub(super) text: Option<String>,
}

#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
pub struct Library {
    /// The newest first.
    pub(super) games: Vec<StoredGame>,
    pub(super) deleted: Vec<Tombstone>,
    /// Differs for each reading of the library.
    pub(super) revision: u64,
    /// Whether storage may have games that could not be read.
    pub(super) is_partial: bool,
}

impl Slot {
    pub(super) fn from_id(id: GameId) -> Self {
        Self(id.to_string())
    }

    pub(super) fn from_key(key: &str) -> Self {
        Self(key.split_once('/').map_or(key, |(_, name)| name).into())
    }

    pub(super) fn key(&self) -> String {
        format!("{GAMES_PREFIX}{}", self.0)
    }

    /// Where another line of the same game goes: `…_2`, then `…_3`.
    pub(super) fn next(&self) -> Self {
        let numbered = self.0.rsplit_once('_').and_then(|(stem, n)| Some((stem, n.parse().ok()?)));
        let (stem, number): (_, u32) = numbered.unwrap_or((&self.0, 1));
        Self(format!("{stem}_{}", u64::from(number) + 1))
    }

    /// Whether a name from outside can be used as a file's.
    pub(super) fn is_safe(&self) -> bool {
        let is_plain = |byte: u8| byte.is_ascii_hexdigit() || byte == b'-' || byte == b'_';
        (1..=64).contains(&self.0.len()) && self.0.bytes().all(is_plain)
    }
}

impl StoredGame {
    /// None if the game has been deleted.
    pub(super) fn read(key: &str, text: &str) -> Result<Option<Self>, ReadError> {
        let slot = Slot::from_key(key);
        let (saved_at, record) = if version_of(text)? == 1 {
            let old = decode::<version_1::OldGame>(text)?;
            (old.saved_at, Some(old.data.upgrade(&slot.0)?))
        } else {
            let new = decode::<Option<GameRecord>>(text)?;
            (new.saved_at, new.data)
        };
        Ok(record.map(|record| Self { slot, saved_at, record, text: Some(text.into()) }))
    }

    pub(super) fn encode(&self) -> String {
        encode(&self.record, self.saved_at)
    }
}

impl Library {
    /// The newest first.
    pub fn games(&self) -> &[StoredGame] {
        &self.games
    }

    pub fn game(&self, slot: &Slot) -> Option<&StoredGame> {
        self.games.iter().find(|game| game.slot == *slot)
    }

    /// Every stored line of a game.
    pub fn copies(&self, id: GameId) -> impl Iterator<Item = &StoredGame> {
        self.games.iter().filter(move |game| game.record.id == id)
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_partial(&self) -> bool {
        self.is_partial
    }
}
