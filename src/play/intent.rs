//! What goes into a table, and what comes out.

use super::{
    Offer, Refusal, Seat, Session, Timeline,
    study::{Edit, Study},
};
use crate::{
    engine::Reply,
    rules::{Game, Point, Side},
};

/// Something that a player, a menu or the engine wants done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    Start(Box<Session>),
    /// Like `Start`, for a game that the archive already knows.
    Resume(Box<Session>),
    /// Show the game from its start, one turn at each `ReplayNext`.
    Replay,
    ReplayNext,
    Choose(Point),
    /// A typed point. Unlike a click, it never puts the selected piece down.
    Name(Point),
    /// The end of a drag.
    Drop {
        from: Point,
        to: Point,
    },
    ClaimHuff,
    /// Stop a chain here, or play a miss after all.
    Confirm,
    TakeBack,
    Undo,
    Redo,
    Flip,
    Pause(bool),
    SetSeat(Side, Seat),
    Resign(Side),
    OfferDraw(Side),
    /// To an offer of a draw or a request to undo.
    Answer(bool),
    AskBeforeUndo(bool),
    /// Show the board as it was after this many turns. The game goes on undisturbed.
    Browse(usize),
    Engine(Reply),
    RetryEngine,
    Hint,
    /// Put the game aside, and study this other one.
    Study(Box<Study>, Box<Game>),
    LeaveStudy,
    Edit(Edit),
}

/// Something to show or sound.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Started,
    /// The game that has started is a new one to the archive.
    Replaced,
    /// The board changed other than by a turn. Whatever is moving is out of date.
    Rearranged,
    Animate(Timeline),
    PickedUp,
    Refused(Option<Point>),
}

/// A remark about the latest intent. The next intent clears it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Refused(Refusal),
    Declined(Offer, Side),
}
