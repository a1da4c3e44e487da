//! The settings in storage. A window writes only the settings that it has changed itself.

use super::{
    format::{ReadError, encode},
    migrations,
    settings::Settings,
    settings_json::{apply_changes, from_json, to_json},
};
use crate::{
    platform::backend::{Precondition, StorageWrite, WriteOp},
    progress::Profile,
};

pub const SETTINGS_KEY: &str = "settings";

#[derive(Default)]
pub struct SettingsFile {
    pub settings: Settings,
    /// The settings as they were last read or written.
    stored: Settings,
    stored_text: Option<String>,
    is_newer: bool,
}

impl SettingsFile {
    /// Merges in the stored settings. Progress that a migration finds in them goes to
    /// `profile`, which must be written before the settings are.
    pub fn read(&mut self, text: Option<&str>, profile: &mut Profile) -> Result<(), ReadError> {
        self.stored_text = None;
        let Some(text) = text else { return Ok(()) };
        let (json, progress) = migrations::read_settings(text)
            .inspect_err(|&error| self.is_newer = error == ReadError::Newer)?;
        for entry in progress {
            profile.add(entry);
        }
        let theirs = from_json(&json);
        self.settings = self.settings.merged(&self.stored, &theirs);
        self.stored = theirs;
        self.stored_text = Some(text.into());
        Ok(())
    }

    pub fn pending_write(&self, now: u64) -> Option<StorageWrite> {
        if self.settings == self.stored || self.is_newer {
            return None;
        }
        let stored = self.stored_text.as_deref().map(migrations::read_settings);
        let (mut json, _) = stored.and_then(Result::ok).unwrap_or_default();
        apply_changes(&mut json, &to_json(&self.stored), &to_json(&self.settings));
        Some(StorageWrite {
            key: SETTINGS_KEY.into(),
            precondition: Precondition::Exactly(self.stored_text.clone()),
            op: WriteOp::Put(encode(&json, now)),
        })
    }

    pub fn confirm(&mut self, settings: Settings, sent: WriteOp) {
        if let WriteOp::Put(text) = sent {
            self.stored = settings;
            self.stored_text = Some(text);
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::{
        record::{Assist, MatchGoal},
        storage::{AnimationSpeed, Backup, format::decode_data, settings_json::to_json},
    };

    /// Settings as a later release might write them, and what this release should make of them.
    fn from_later_release() -> (Value, Settings) {
        let mut settings = Settings { volume: 3, theme: "Neon".into(), ..Settings::default() };
        settings.new_game.options[0].assist = Assist::Off;
        let mut json = to_json(&settings);
        json["speed"] = json!("Instantaneous");
        json["haptics"] = json!({ "strength": 2 });
        json["new_game"]["opening_book"] = json!(true);
        json["new_game"]["options"][0]["rules"] = json!("zamma");
        json["new_game"]["options"][1]["goal"] = json!({ "WinBy": 2 });
        (json, settings)
    }

    fn read(file: &mut SettingsFile, json: &Value) {
        file.read(Some(&encode(json, 0)), &mut Profile::default()).unwrap();
    }

    fn save(file: &mut SettingsFile) -> Value {
        let op = file.pending_write(0).unwrap().op;
        file.confirm(file.settings.clone(), op);
        decode_data(file.stored_text.as_ref().unwrap()).unwrap()
    }

    #[test]
    fn an_unknown_value_or_a_missing_key_affects_only_its_own_setting() {
        let (mut json, expected) = from_later_release();
        json.as_object_mut().unwrap().remove("remarks");
        let mut file = SettingsFile::default();
        read(&mut file, &json);
        assert_eq!(file.settings, expected);
        assert_eq!(file.pending_write(0), None);

        let data = json!({ "settings": json, "profile": [], "games": [], "deleted": [] });
        let backup = encode(&json!({ "alquerque_backup": data }), 0);
        assert_eq!(Backup::read(backup.as_bytes()).unwrap().unwrap().settings, expected);
    }

    #[test]
    fn unknown_keys_and_values_are_kept_until_the_player_changes_that_setting() {
        let (mut json, _) = from_later_release();
        let mut file = SettingsFile::default();
        read(&mut file, &json);

        file.settings.muted = true;
        file.settings.new_game.options[0].assist = Assist::Warn;
        json["muted"] = json!(true);
        json["new_game"]["options"][0]["assist"] = json!("Warn");
        assert_eq!(save(&mut file), json);

        file.settings.speed = AnimationSpeed::Fast;
        file.settings.new_game.options[1].goal = Some(MatchGoal::BestOf(3));
        json["speed"] = json!("Fast");
        json["new_game"]["options"][1]["goal"] = json!({ "BestOf": 3 });
        assert_eq!(save(&mut file), json);
    }

    #[test]
    fn two_windows_merge_setting_by_setting() {
        let mut file = SettingsFile::default();
        file.settings.muted = true;
        file.settings.new_game.odds = [2, 0].into();
        file.settings.new_game.options[2].assist = Assist::Off;

        let (mut json, mut expected) = from_later_release();
        json["new_game"]["odds"] = json!([0, 1]);
        read(&mut file, &json);
        expected.muted = true;
        expected.new_game.odds = [2, 0].into();
        expected.new_game.options[2].assist = Assist::Off;
        assert_eq!(file.settings, expected);
        assert_eq!(save(&mut file)["theme"], "Neon");
    }
}
