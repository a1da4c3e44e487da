//! What can be asked of storage, which holds texts under keys such as `games/…`, and which other
//! windows may change at any time.

use serde::{Deserialize, Serialize};

/// Keys with their texts.
pub type StorageEntries = Vec<(String, String)>;

/// A place is a key, or a folder with its `/`.
pub trait StorageBackend: Send + Sync {
    /// For start-up, before any job. What cannot be had is left out.
    fn read_now(&self, place: &str) -> StorageEntries;

    /// Jobs are done in order, in the background, and each is answered.
    fn send(&mut self, job: StorageRequest);

    fn poll(&mut self) -> Option<StorageResponse>;

    /// Like [`Self::poll`], but waits for a job that has been sent, where that is possible.
    fn wait(&mut self) -> Option<StorageResponse>;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum StorageRequest {
    /// Makes each change whole or not at all, and none after one that fails.
    #[serde(rename = "Change")]
    Write(Vec<StorageWrite>),
    /// Reads these places.
    Read(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct StorageWrite {
    pub key: String,
    #[serde(rename = "expected")]
    pub precondition: Precondition,
    #[serde(rename = "effect")]
    pub op: WriteOp,
}

/// What the key must hold for a change to be made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Precondition {
    Anything,
    /// This text, or nothing.
    Exactly(Option<String>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum WriteOp {
    Put(String),
    Remove,
    /// Moves it to `damaged/`, under a key that is not yet taken.
    #[serde(rename = "SetAside")]
    Quarantine,
}

/// An error is in the system's own words.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum StorageResponse {
    /// There is a receipt for each change before the one that failed.
    #[serde(rename = "Changed")]
    Written {
        receipts: Vec<WriteResult>,
        failure: Option<String>,
    },
    Read(Result<StorageEntries, String>),
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum WriteResult {
    /// It has reached the disk.
    Done,
    /// It was not made, because the key held this instead.
    #[serde(rename = "Found")]
    Conflict(Option<String>),
}
