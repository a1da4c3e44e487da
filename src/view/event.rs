//! What the game reports to the board, the audio and the UI after a change.

use super::{message::Msg, timeline::Timeline};
use crate::rules::Point;

/// A change to animate, play a sound for, or announce. In the app it is a Bevy `Message`, read with
/// a `MessageReader`.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Message))]
pub enum GameEvent {
    /// A new game has replaced the current one.
    Started,
    /// The board changed without a turn to animate, as after an undo or a flip.
    BoardChanged,
    Animate(Timeline),
    PickedUp,
    /// A command was refused. The point is the one that was clicked, if any.
    Refused(Option<Point>),
    /// A turn in a lesson or a puzzle was legal, but not the solution.
    WrongAnswer,
    /// A message to show until the player's next command.
    Alert(Msg),
}
