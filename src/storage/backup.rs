//! The backup file: settings, profile, games and matches in one JSON document.

use serde::{Deserialize, Serialize};

use super::{
    format::{ReadError, encode, version_of},
    library::{Slot, StoredGame},
    migrations,
    settings::Settings,
    settings_json,
};
use crate::{
    platform::MAX_FILE_BYTES,
    progress::LogEntry,
    record::{MatchRecord, pdn},
    view::Msg,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    #[serde(deserialize_with = "settings_json::deserialize")]
    pub(super) settings: Settings,
    #[serde(deserialize_with = "migrations::deserialize_log")]
    pub(super) profile: Vec<LogEntry>,
    pub(super) games: Vec<StoredGame>,
    pub(super) deleted: Vec<Slot>,
    #[serde(default)]
    pub(super) matches: Vec<MatchRecord>,
    /// The game that was being played.
    #[serde(default)]
    pub(super) current: Option<Slot>,
}

/// The field's name is what distinguishes a backup from other files.
#[derive(Serialize, Deserialize)]
pub(super) struct BackupFile<T> {
    pub alquerque_backup: T,
}

impl Backup {
    /// Returns `None` if the file does not look like a backup.
    pub(crate) fn read(bytes: &[u8]) -> Option<Result<Self, Msg>> {
        let opening = pdn::decode(&bytes[..bytes.len().min(512)]);
        let is_json = opening.trim_start_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
        let is_backup = is_json.starts_with('{') && opening.contains("\"alquerque_backup\"");
        // UTF-16 without a byte-order mark hides the field name, so report any such JSON as an error.
        let is_refused =
            opening.contains('\0') && opening.trim_start_matches('\0').starts_with('{');
        (is_backup || is_refused).then(|| Self::parse(bytes))
    }

    fn parse(bytes: &[u8]) -> Result<Self, Msg> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Msg::BackupTooLarge);
        }
        let text = pdn::decode(bytes);
        if text.contains('\0') {
            return Err(Msg::NullCharacter);
        }
        if version_of(&text) == Err(ReadError::Newer) {
            return Err(Msg::BackupIsNewer);
        }
        let mut backup = migrations::read_backup(&text).map_err(|error| {
            if error.is_eof() {
                Msg::BackupCutShort
            } else {
                Msg::BackupDamaged { line: error.line(), column: error.column() }
            }
        })?;
        for game in backup.games.iter_mut().filter(|game| !game.slot.is_safe()) {
            game.slot = Slot::from_id(game.record.id);
        }
        backup.deleted.retain(Slot::is_safe);
        Ok(backup)
    }

    /// Fails if the file would be too large to restore.
    pub(super) fn write(&self, now: u64) -> Result<String, Msg> {
        let text = encode(&BackupFile { alquerque_backup: self }, now);
        if text.len() > MAX_FILE_BYTES { Err(Msg::BackupTooLarge) } else { Ok(text) }
    }
}
