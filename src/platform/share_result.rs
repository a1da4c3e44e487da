//! The result of copying text to the clipboard, or of passing it to the share sheet.

use serde::Deserialize;

use crate::view::Msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum ShareResult {
    Copied,
    /// Another app accepted the text. Whether that app sent it is unknown.
    Shared,
    /// The player closed the share sheet.
    Cancelled,
    Refused,
}

impl ShareResult {
    pub fn message(self) -> Option<Msg> {
        match self {
            Self::Copied => Some(Msg::Copied),
            Self::Shared => Some(Msg::Shared),
            Self::Cancelled => None,
            Self::Refused => Some(Msg::CopyRefused),
        }
    }
}
