//! What became of text that was handed to the clipboard or to the share sheet.

use serde::Deserialize;

use crate::view::Msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum ShareResult {
    Copied,
    /// Another app has taken it. Whether that has sent it on, we cannot know.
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
