//! The key-value store that the desktop and the browser each implement. Keys look like `games/…`,
//! values are text, and another window may change them at any time.

use serde::{Deserialize, Serialize};

/// Pairs of key and text.
pub type StorageEntries = Vec<(String, String)>;

/// A `path` is either a key, or a prefix that ends in `/`.
pub trait StorageBackend: Send + Sync {
    /// A blocking read, for start-up, before any request is sent. Errors give no entries.
    fn read_now(&self, path: &str) -> StorageEntries;

    /// Requests run in order, in the background, and each gets one response, after any number of
    /// [`StorageResponse::ReadPart`].
    fn send(&mut self, request: StorageRequest);

    fn poll(&mut self) -> Option<StorageResponse>;

    /// Like [`Self::poll`], but blocks until the next response, on platforms that can block.
    fn wait(&mut self) -> Option<StorageResponse>;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum StorageRequest {
    /// Applies the writes in order, each atomically, and stops at the first failure.
    #[serde(rename = "Change")]
    Write(Vec<StorageWrite>),
    /// Reads these keys and prefixes.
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

/// What the key must hold for a write to be applied.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Precondition {
    Anything,
    /// `None` means that the key must not exist.
    Exactly(Option<String>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum WriteOp {
    Put(String),
    Remove,
    /// Moves the entry to an unused key under `damaged/`.
    #[serde(rename = "SetAside")]
    Quarantine,
}

/// Error strings are the operating system's or the browser's own messages.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum StorageResponse {
    /// `receipts` has a result for each write before the one that failed.
    #[serde(rename = "Changed")]
    Written { receipts: Vec<WriteResult>, failure: Option<String> },
    /// Some entries of a long read, so that no frame has to parse them all.
    ReadPart { entries: StorageEntries, remaining: usize },
    /// The entries that no part has held.
    Read(Result<StorageEntries, String>),
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum WriteResult {
    /// The write has reached the disk.
    Done,
    /// The precondition failed, because the key held this text.
    #[serde(rename = "Found")]
    Conflict(Option<String>),
}
