//! What comes in from a file dialog, a drop or the clipboard.

use serde::Deserialize;

use crate::view::Msg;

/// The bytes, or why they could not be had.
pub type Arrival = Result<Vec<u8>, FileFault>;

/// A detail is the system's own words.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum FileFault {
    Unreadable { name: String, detail: String },
    Unwritable { name: String, detail: String },
    ClipboardEmpty,
    ClipboardRefused,
}

impl From<FileFault> for Msg {
    fn from(fault: FileFault) -> Self {
        match fault {
            FileFault::Unreadable { name, detail } => Self::FileUnreadable { name, detail },
            FileFault::Unwritable { name, detail } => Self::FileUnwritable { name, detail },
            FileFault::ClipboardEmpty => Self::ClipboardEmpty,
            FileFault::ClipboardRefused => Self::ClipboardRefused,
        }
    }
}
