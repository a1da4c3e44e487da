//! What has just happened on the table.

use super::{message::Msg, timeline::Timeline};
use crate::rules::Point;

/// Something to show or sound.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Started,
    /// The board changed other than by a turn.
    Rearranged,
    Animate(Timeline),
    PickedUp,
    Refused(Option<Point>),
    /// Something to point out, until the next intent.
    Alert(Msg),
}
