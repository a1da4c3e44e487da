//! One file with everything in it.

use serde::{Deserialize, Serialize};

use super::{
    format::{Envelope, ReadError, encode, parse, version_of},
    library::{Slot, StoredGame},
    match_files::MatchFiles,
    settings::Settings,
    version_4::{self, OldSettings},
};
use crate::{
    platform::MAX_FILE_BYTES,
    progress::LogEntry,
    record::{MatchRecord, pdn},
    view::Msg,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    pub(super) settings: Settings,
    pub(super) profile: Vec<LogEntry>,
    pub(super) games: Vec<StoredGame>,
    pub(super) deleted: Vec<Slot>,
    #[serde(default)]
    pub(super) matches: Vec<MatchRecord>,
    /// The game that was on the board.
    #[serde(default)]
    pub(super) current: Option<Slot>,
}

/// What a backup up to format 4 had besides today's fields.
#[derive(Deserialize)]
struct OldBackup {
    settings: OldSettings,
}

/// The name of its one field is what tells a backup from any other file.
#[derive(Serialize, Deserialize)]
struct BackupFile<T> {
    alquerque_backup: T,
}

impl Backup {
    /// None if the file is not meant as a backup.
    pub(crate) fn read(bytes: &[u8]) -> Option<Result<Self, Msg>> {
        let opening = pdn::decode(&bytes[..bytes.len().min(512)]);
        let is_json = opening.trim_start_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
        let is_backup = is_json.starts_with('{') && opening.contains("\"alquerque_backup\"");
        // UTF-16 without a byte-order mark hides the label, and is refused whatever it holds.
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
        let version = version_of(&text);
        if version == Err(ReadError::Newer) {
            return Err(Msg::BackupIsNewer);
        }
        let damaged = |error: serde_json::Error| match error.is_eof() {
            true => Msg::BackupCutShort,
            false => Msg::BackupDamaged { line: error.line(), column: error.column() },
        };
        let mut backup =
            parse::<Envelope<BackupFile<Self>>>(&text).map_err(damaged)?.data.alquerque_backup;
        if version.is_ok_and(|version| version <= 4) {
            let old = parse::<Envelope<BackupFile<OldBackup>>>(&text).map_err(damaged)?;
            old.data.alquerque_backup.settings.upgrade(&mut backup.settings.new_game);
        }
        let mut matches = MatchFiles::default();
        version_4::upgrade_matches(&mut backup.games, &mut matches);
        backup.matches.extend(matches.all().cloned());
        for game in backup.games.iter_mut().filter(|game| !game.slot.is_safe()) {
            game.slot = Slot::from_id(game.record.id);
        }
        backup.deleted.retain(Slot::is_safe);
        Ok(backup)
    }

    /// An error if the file could not be restored.
    pub(super) fn write(&self, now: u64) -> Result<String, Msg> {
        let text = encode(&BackupFile { alquerque_backup: self }, now);
        if text.len() > MAX_FILE_BYTES { Err(Msg::BackupTooLarge) } else { Ok(text) }
    }
}
