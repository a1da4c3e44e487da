//! What can be asked of storage, which holds texts under keys such as `games/…`, and which other
//! windows may change at any time.

use serde::{Deserialize, Serialize};

/// Keys with their texts.
pub type Texts = Vec<(String, String)>;

/// A place is a key, or a folder with its `/`.
pub trait Storage: Send + Sync {
    /// For start-up, before any job. What cannot be had is left out.
    fn read_now(&self, place: &str) -> Texts;

    /// Jobs are done in order, in the background, and each is answered.
    fn send(&mut self, job: Job);

    fn poll(&mut self) -> Option<News>;

    /// Like [`Self::poll`], but waits for a job that has been sent, where that is possible.
    fn wait(&mut self) -> Option<News>;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Job {
    /// Makes each change whole or not at all, and none after one that fails.
    Change(Vec<Change>),
    /// Reads these places.
    Read(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Change {
    pub key: String,
    pub expected: Expected,
    pub effect: Effect,
}

/// What the key must hold for a change to be made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Expected {
    Anything,
    /// This text, or nothing.
    Exactly(Option<String>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Effect {
    Put(String),
    Remove,
    /// Moves it to `damaged/`, under a key that is not yet taken.
    SetAside,
}

/// An error is in the system's own words.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum News {
    /// There is a receipt for each change before the one that failed.
    Changed {
        receipts: Vec<Receipt>,
        failure: Option<String>,
    },
    Read(Result<Texts, String>),
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum Receipt {
    /// It has reached the disk.
    Done,
    /// It was not made, because the key held this instead.
    Found(Option<String>),
}
