//! What comes in from a file dialog, a drop or the clipboard.

use serde::Deserialize;

use crate::view::Msg;

/// The bytes, or why they could not be had.
pub type IncomingFile = Result<Vec<u8>, FileError>;

/// A detail is the system's own words.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum FileError {
    Unreadable { name: String, detail: String },
    Unwritable { name: String, detail: String },
    ClipboardEmpty,
    ClipboardRefused,
}

impl From<FileError> for Msg {
    fn from(fault: FileError) -> Self {
        match fault {
            FileError::Unreadable { name, detail } => Self::FileUnreadable { name, detail },
            FileError::Unwritable { name, detail } => Self::FileUnwritable { name, detail },
            FileError::ClipboardEmpty => Self::ClipboardEmpty,
            FileError::ClipboardRefused => Self::ClipboardRefused,
        }
    }
}
