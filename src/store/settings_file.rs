//! The settings in storage. A window writes only those that it has changed itself.

use super::{
    format::{Fault, seal, unseal, version_of},
    journal::Journal,
    settings::Settings,
    version_1::SettingsExtras,
    version_4::OldSettings,
};
use crate::platform::storage::{Change, Effect, Expected};

pub const SETTINGS: &str = "settings";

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
    pub fn read(&mut self, text: Option<&str>, journal: &mut Journal) -> Result<(), Fault> {
        self.stored.1 = None;
        let Some(text) = text else { return Ok(()) };
        let version =
            version_of(text).inspect_err(|&fault| self.is_newer = fault == Fault::Newer)?;
        let mut theirs: Settings = unseal(text)?.data;
        if version <= 4 {
            unseal::<OldSettings>(text)?.data.upgrade(&mut theirs.new_game);
        }
        if version == 1 {
            let extras = unseal::<SettingsExtras>(text)?;
            for deed in extras.data.upgrade(&mut theirs) {
                journal.add(deed, extras.saved_at);
            }
        }
        self.settings = self.settings.merged(&self.stored.0, &theirs);
        self.stored = (theirs, Some(text.into()));
        Ok(())
    }

    pub fn change(&self, now: u64) -> Option<Change> {
        (self.settings != self.stored.0 && !self.is_newer).then(|| Change {
            key: SETTINGS.into(),
            expected: Expected::Exactly(self.stored.1.clone()),
            effect: Effect::Put(seal(&self.settings, now)),
        })
    }

    pub fn confirm(&mut self, settings: Settings, sent: Effect) {
        if let Effect::Put(text) = sent {
            self.stored = (settings, Some(text));
        }
    }
}
