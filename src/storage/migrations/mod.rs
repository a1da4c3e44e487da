//! Converts data of older formats to today's types. No other module knows an older format.
//!
//! Data is converted each time it is read, and is written in today's format only when it changes.
//! `tests/data/saves` has samples of every format, which `tests/play/versions.rs` opens.

mod old_matches;
mod version_1;
mod version_4;

pub use old_matches::{is_of_old_match, may_be_old_match, upgrade_match, upgrade_matches};
use serde::{Deserialize, Deserializer, de::Error};
use serde_json::Value;
pub use version_1::{has_games_in_progress, move_games_in_progress, result_of};

use super::{
    backup::{Backup, BackupFile},
    current_game_file::LastGame,
    format::{Envelope, ReadError, decode, decode_data, parse, version_of},
    library::Slot,
    settings_json,
};
use crate::{
    progress::LogEntry,
    record::{GameRecord, MatchEntry},
};

/// The save time and the record, which is `None` for a deleted game. A game of an old match gets
/// its `match_entry` later, from [`upgrade_matches`].
pub fn read_game(slot: &Slot, text: &str) -> Result<(u64, Option<GameRecord>), ReadError> {
    if version_of(text)? == 1 {
        let old = decode::<version_1::OldGame>(text)?;
        return Ok((old.saved_at, Some(old.data.upgrade(slot.name())?)));
    }
    let stored = decode(text)?;
    Ok((stored.saved_at, stored.data))
}

pub fn read_last_game(text: &str) -> Result<LastGame, ReadError> {
    let mut last_game = decode_data(text)?;
    if let LastGame::NotStarted(record) = &mut last_game
        && let Ok(version_4::OldLastGame::Unbegun(field)) = decode_data(text)
        && let Some(old) = field.into_match()
    {
        record.info.match_entry = Some(MatchEntry::first(record.id, old.goal));
    }
    Ok(last_game)
}

/// The settings as JSON of today's format, and any progress that was stored with them.
pub fn read_settings(text: &str) -> Result<(Value, Vec<LogEntry>), ReadError> {
    let version = version_of(text)?;
    let stored = decode(text)?;
    let json = Value::Object(stored.data);
    if version > 4 {
        return Ok((json, Vec::new()));
    }
    let mut settings = settings_json::from_json(&json);
    decode::<version_4::OldSettings>(text)?.data.upgrade(&mut settings.new_game);
    let mut progress = Vec::new();
    if version == 1 {
        let events = decode::<version_1::SettingsExtras>(text)?.data.upgrade(&mut settings);
        progress.extend(events.into_iter().map(|event| LogEntry { at: stored.saved_at, event }));
    }
    Ok((settings_json::to_json(&settings), progress))
}

pub fn read_log(text: &str) -> Result<Vec<LogEntry>, ReadError> {
    #[derive(Deserialize)]
    struct UpgradedLog(#[serde(deserialize_with = "deserialize_log")] Vec<LogEntry>);

    // The whole log is read at start-up, so try the faster direct parse first.
    decode_data(text).or_else(|_| decode_data(text).map(|UpgradedLog(entries)| entries))
}

/// For `#[serde(deserialize_with)]`: a list of log entries of any format.
pub fn deserialize_log<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<LogEntry>, D::Error> {
    let mut entries = Vec::<Value>::deserialize(input)?;
    entries.iter_mut().for_each(version_4::upgrade_log_entry);
    serde_json::from_value(entries.into()).map_err(D::Error::custom)
}

pub fn read_backup(text: &str) -> serde_json::Result<Backup> {
    let mut backup = parse::<Envelope<BackupFile<Backup>>>(text)?.data.alquerque_backup;
    if version_of(text).is_ok_and(|version| version <= 4) {
        let old = parse::<Envelope<BackupFile<version_4::OldBackup>>>(text)?;
        old.data.alquerque_backup.upgrade(&mut backup);
    }
    Ok(backup)
}
