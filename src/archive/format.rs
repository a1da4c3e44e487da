//! The envelope around everything that is stored.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Raise it whenever an older release could misread or drop what a newer one writes, and then teach
/// [`unseal`] to convert the old form.
const VERSION: u64 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Envelope<T> {
    version: u64,
    /// Milliseconds since 1970.
    pub saved_at: u64,
    pub data: T,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Damaged,
    Newer,
}

pub fn seal(data: &impl Serialize) -> String {
    // Our own types have nothing that JSON cannot hold.
    serde_json::to_string(&Envelope { version: VERSION, saved_at: now(), data }).unwrap_or_default()
}

pub fn unseal<T: DeserializeOwned>(text: &str) -> Result<Envelope<T>, Fault> {
    #[derive(Deserialize)]
    struct Version {
        version: u64,
    }
    // An editor may have added a byte-order mark.
    let text = text.trim_start_matches('\u{feff}');
    match serde_json::from_str(text) {
        Ok(Version { version: VERSION }) => serde_json::from_str(text).map_err(|_| Fault::Damaged),
        Ok(Version { version }) if version > VERSION => Err(Fault::Newer),
        _ => Err(Fault::Damaged),
    }
}

pub fn now() -> u64 {
    web_time::SystemTime::now()
        .duration_since(web_time::UNIX_EPOCH)
        .map_or(0, |since| since.as_millis() as u64)
}

/// Like 2026-12-25, in UTC.
pub fn date(millis: u64) -> String {
    let time = jiff::Timestamp::from_millisecond(millis as i64).unwrap_or_default();
    jiff::tz::Offset::UTC.to_datetime(time).date().to_string()
}
