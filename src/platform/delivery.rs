//! What became of text that was handed to the clipboard or to the share sheet.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Delivery {
    Copied,
    /// Another app has taken it. Whether that has sent it on, we cannot know.
    Shared,
    /// The player closed the share sheet.
    Cancelled,
    Refused,
}
