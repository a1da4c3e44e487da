//! One file with everything in it.

use serde::{Deserialize, Serialize};

use super::{
    format::{Envelope, Fault, parse, seal, version_of},
    library::{Slot, StoredGame},
    settings::Settings,
};
use crate::{platform::MOST_FILE_BYTES, progress::Logged, record::pdn, view::Msg};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    pub(super) settings: Settings,
    pub(super) profile: Vec<Logged>,
    pub(super) games: Vec<StoredGame>,
    pub(super) deleted: Vec<Slot>,
}

/// The name of its one field is what tells a backup from any other file.
#[derive(Serialize, Deserialize)]
struct Labelled<T> {
    alquerque_backup: T,
}

impl Backup {
    /// None if the file is not meant as a backup.
    pub(crate) fn read(bytes: &[u8]) -> Option<Result<Self, Msg>> {
        let opening = pdn::decode(&bytes[..bytes.len().min(512)]);
        let is_json = opening.trim_start_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
        let is_backup = is_json.starts_with('{') && opening.contains("\"alquerque_backup\"");
        is_backup.then(|| Self::read_whole(bytes))
    }

    fn read_whole(bytes: &[u8]) -> Result<Self, Msg> {
        if bytes.len() > MOST_FILE_BYTES {
            return Err(Msg::BackupTooLarge);
        }
        let text = pdn::decode(bytes);
        if version_of(&text) == Err(Fault::Newer) {
            return Err(Msg::BackupIsNewer);
        }
        let damaged = |error: serde_json::Error| match error.is_eof() {
            true => Msg::BackupCutShort,
            false => Msg::BackupDamaged { line: error.line(), column: error.column() },
        };
        let Self { settings, profile, mut games, mut deleted } =
            parse::<Envelope<Labelled<Self>>>(&text).map_err(damaged)?.data.alquerque_backup;
        for game in games.iter_mut().filter(|game| !game.slot.is_safe()) {
            game.slot = Slot::of(game.record.id);
        }
        deleted.retain(Slot::is_safe);
        Ok(Self { settings, profile, games, deleted })
    }

    /// An error if the file could not be restored.
    pub(super) fn write(&self, now: u64) -> Result<String, Msg> {
        let text = seal(&Labelled { alquerque_backup: self }, now);
        if text.len() > MOST_FILE_BYTES { Err(Msg::BackupTooLarge) } else { Ok(text) }
    }
}
