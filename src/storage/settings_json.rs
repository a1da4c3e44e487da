//! Reads, merges and writes the settings as JSON, value by value, so that none of this code names
//! a setting. Paths are JSON pointers, such as `/new_game/level`.

use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use super::settings::Settings;

/// The paths whose members merge separately. Any other value merges as a whole, because half of
/// one window's odds or clock does not combine with half of another's.
const GROUPS: [&str; 3] = ["", "/new_game", "/new_game/options"];

pub fn to_json(settings: &Settings) -> Value {
    serde_json::to_value(settings).unwrap_or_default()
}

/// Gives the default to each setting that is missing from `stored` or has an unknown value.
pub fn from_json(stored: &Value) -> Settings {
    let mut settings = Settings::default();
    take_valid(&mut settings, stored, "");
    settings
}

/// [`from_json`], for `#[serde(deserialize_with)]`.
pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Settings, D::Error> {
    Ok(from_json(&Map::deserialize(input)?.into()))
}

/// Takes the stored value at `path` if it is valid, or else those of its members that are.
fn take_valid(settings: &mut Settings, stored: &Value, path: &str) {
    let mut json = to_json(settings);
    let (Some(value), Some(stored_value)) = (json.pointer_mut(path), stored.pointer(path)) else {
        return;
    };
    let previous = std::mem::replace(value, stored_value.clone());
    if let Ok(valid) = Settings::deserialize(&json) {
        *settings = valid;
        return;
    }
    for member in member_paths(&previous) {
        take_valid(settings, stored, &format!("{path}{member}"));
    }
}

/// The settings that `ours` has changed since `base`, and all others from `theirs`.
pub fn merge(ours: &Settings, base: &Settings, theirs: &Settings) -> Settings {
    let [ours, base, mut merged] = [ours, base, theirs].map(to_json);
    for group in GROUPS {
        for member in ours.pointer(group).map(member_paths).unwrap_or_default() {
            let path = format!("{group}{member}");
            if !GROUPS.contains(&path.as_str())
                && ours.pointer(&path) != base.pointer(&path)
                && let (Some(value), Some(ours)) = (merged.pointer_mut(&path), ours.pointer(&path))
            {
                value.clone_from(ours);
            }
        }
    }
    from_json(&merged)
}

/// Writes into `stored` only what differs between `before` and `after`, which preserves the keys
/// and values that a later release wrote.
pub fn apply_changes(stored: &mut Value, before: &Value, after: &Value) {
    if before == after {
        return;
    }
    match (stored, before, after) {
        // An object with one key may be an enum's variant, which must not mix with another variant.
        (Value::Object(stored), Value::Object(before), Value::Object(after))
            if before.keys().eq(after.keys()) && after.len() > 1 =>
        {
            for (key, after) in after.iter().filter(|&(key, after)| before[key] != *after) {
                apply_changes(stored.entry(key).or_insert(Value::Null), &before[key], after);
            }
        }
        (Value::Array(stored), Value::Array(before), Value::Array(after))
            if before.len() == after.len() && stored.len() >= after.len() =>
        {
            for (stored, (before, after)) in stored.iter_mut().zip(before.iter().zip(after)) {
                apply_changes(stored, before, after);
            }
        }
        (stored, ..) => stored.clone_from(after),
    }
}

fn member_paths(value: &Value) -> Vec<String> {
    match value {
        Value::Object(members) => members.keys().map(|key| format!("/{key}")).collect(),
        Value::Array(members) => (0..members.len()).map(|index| format!("/{index}")).collect(),
        _ => Vec::new(),
    }
}
