//! What has just happened on the table.

use super::{message::Msg, timeline::Timeline};
use crate::rules::Point;

/// Something to show or sound.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Message))]
pub enum GameEvent {
    Started,
    /// The board changed other than by a turn.
    BoardChanged,
    Animate(Timeline),
    PickedUp,
    Refused(Option<Point>),
    /// Something to point out, until the next intent.
    Alert(Msg),
}
