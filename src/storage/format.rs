//! The versioned JSON envelope around everything that is stored.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Raise this, and add a migration, whenever an older release could misread or drop what a newer
/// one writes. A new setting, or a new value of a setting, needs neither.
pub const VERSION: u64 = 5;

#[derive(Serialize, Deserialize)]
pub struct Envelope<T> {
    version: u64,
    /// Milliseconds since 1970.
    pub saved_at: u64,
    pub data: T,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    Damaged,
    Newer,
}

/// A stored entry that is damaged, or has a newer format.
pub struct UnreadableEntry {
    pub key: String,
    pub text: String,
    pub error: ReadError,
}

pub fn encode(data: &impl Serialize, saved_at: u64) -> String {
    // This cannot fail: JSON can represent every stored type.
    serde_json::to_string(&Envelope { version: VERSION, saved_at, data }).unwrap_or_default()
}

pub fn version_of(text: &str) -> Result<u64, ReadError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    match parse(text) {
        Ok(Versioned { version: version @ 1..=VERSION }) => Ok(version),
        Ok(Versioned { version }) if version > VERSION => Err(ReadError::Newer),
        _ => Err(ReadError::Damaged),
    }
}

/// Does not check the version: the caller chooses `T` to match it.
pub fn decode<T: DeserializeOwned>(text: &str) -> Result<Envelope<T>, ReadError> {
    parse(text).map_err(|_| ReadError::Damaged)
}

/// Checks that the version is known, and decodes the data without migrating it.
pub fn decode_data<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    version_of(text)?;
    Ok(decode(text)?.data)
}

pub fn parse<T: DeserializeOwned>(text: &str) -> serde_json::Result<T> {
    // An editor may have added a byte-order mark.
    serde_json::from_str(text.trim_start_matches('\u{feff}'))
}
