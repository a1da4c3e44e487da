//! Data from a file dialog, a dropped file or the clipboard.

use serde::Deserialize;

use crate::view::Msg;

pub type IncomingFile = Result<Vec<u8>, FileError>;

/// `detail` is the operating system's or the browser's own message.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum FileError {
    Unreadable { name: String, detail: String },
    Unwritable { name: String, detail: String },
    ClipboardEmpty,
    ClipboardRefused,
}

impl From<FileError> for Msg {
    fn from(error: FileError) -> Self {
        match error {
            FileError::Unreadable { name, detail } => Self::FileUnreadable { name, detail },
            FileError::Unwritable { name, detail } => Self::FileUnwritable { name, detail },
            FileError::ClipboardEmpty => Self::ClipboardEmpty,
            FileError::ClipboardRefused => Self::ClipboardRefused,
        }
    }
}
