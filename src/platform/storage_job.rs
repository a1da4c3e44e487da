//! What can be asked of storage, which holds texts under keys such as `games/…`.
//! Jobs are done in order, in the background.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Job {
    /// Writes each text whole or not at all. Only if that succeeds are the others removed.
    Change { write: Vec<(String, String)>, remove: Vec<Removal> },
    /// Moves a text to `damaged/`, under a key that is not yet taken.
    SetAside(String),
    /// Reads everything in these folders.
    List(Vec<&'static str>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Removal {
    pub key: String,
    /// With this, it is removed only if it still reads so. Another window may have changed it.
    pub unchanged_from: Option<String>,
}

/// Only a list and a failure are reported.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum News {
    /// Keys with their texts.
    Listed(Vec<(String, String)>),
    Failed(String),
}
