//! The settings in storage. A window writes only those that it has changed itself.

use super::{
    format::{ReadError, decode, encode, version_of},
    profile_log::ProfileLog,
    settings::Settings,
    version_1::SettingsExtras,
    version_4::OldSettings,
};
use crate::platform::backend::{Precondition, StorageWrite, WriteOp};

pub const SETTINGS_KEY: &str = "settings";

#[derive(Default)]
pub struct SettingsFile {
    pub settings: Settings,
    /// As storage is taken to have them, and its very text.
    stored: (Settings, Option<String>),
    is_newer: bool,
}

impl SettingsFile {
    /// Takes in what storage holds. Progress from format 1 goes to the journal, which is always
    /// written before the settings are.
    pub fn read(&mut self, text: Option<&str>, journal: &mut ProfileLog) -> Result<(), ReadError> {
        self.stored.1 = None;
        let Some(text) = text else { return Ok(()) };
        let version =
            version_of(text).inspect_err(|&fault| self.is_newer = fault == ReadError::Newer)?;
        let mut theirs: Settings = decode(text)?.data;
        if version <= 4 {
            decode::<OldSettings>(text)?.data.upgrade(&mut theirs.new_game);
        }
        if version == 1 {
            let extras = decode::<SettingsExtras>(text)?;
            for deed in extras.data.upgrade(&mut theirs) {
                journal.add(deed, extras.saved_at);
            }
        }
        self.settings = self.settings.merged(&self.stored.0, &theirs);
        self.stored = (theirs, Some(text.into()));
        Ok(())
    }

    pub fn pending_write(&self, now: u64) -> Option<StorageWrite> {
        (self.settings != self.stored.0 && !self.is_newer).then(|| StorageWrite {
            key: SETTINGS_KEY.into(),
            precondition: Precondition::Exactly(self.stored.1.clone()),
            op: WriteOp::Put(encode(&self.settings, now)),
        })
    }

    pub fn confirm(&mut self, settings: Settings, sent: WriteOp) {
        if let WriteOp::Put(text) = sent {
            self.stored = (settings, Some(text));
        }
    }
}
