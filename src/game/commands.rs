//! What a player can ask of the board. In the app, each enum is a Bevy message.

use super::{
    activity::{KeyMomentKind, SentVia, StudyKind},
    script::Course,
};
use crate::{
    record::Seat,
    rules::{Piece, Point, RuleSet, Side},
};

/// A command for whatever is on the board, which is the current game or a study. A study or a
/// game ignores the commands that do not apply to it. Compare [`GameCommand`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Message))]
pub enum PlayCommand {
    /// A tap or a click on a point.
    Tap(Point),
    /// A point typed by its name. Unlike a tap, it never deselects the selected piece.
    TypePoint(Point),
    /// The end of a drag.
    Drop {
        from: Point,
        to: Point,
    },
    ClaimHuff,
    /// Stops a chain here, or plays a turn in spite of a missed capture.
    ConfirmTurn,
    /// Cancels the last hop, huff or selection of the turn that is being entered.
    CancelLastInput,

    Undo,
    Redo,
    Hint,
    Flip,
    /// Shows the board as it was after this many turns.
    Browse(usize),
    /// Plays the next turn of a replay, or of a line that is being demonstrated.
    AutoplayStep,

    StopReview,
    ResumeReview,
    ShowKeyMoment(KeyMomentKind),

    PauseReplay,
    /// Starts again from the first turn if the replay has reached its end.
    RunReplay,

    SetEditorBrush(Piece),
    SetEditorSide(Side),
    SetEditorRules(RuleSet),
    ClearEditor,
    ResetEditor,
}

/// A command that only the current game has: for its seats, its offers, its coach or its link.
/// It is ignored while a study is open.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Message))]
pub enum GameCommand {
    Pause(bool),
    SetSeat(Side, Seat),
    /// This side wants an undo to need the other player's consent (true), or to be free (false).
    AskBeforeUndo(Side, bool),
    Resign(Side),
    OfferDraw(Side),
    /// Undo, where it is known which of two players pressed it.
    AskUndo(Side),
    /// Redo, where it is known which of two players pressed it.
    AskRedo(Side),
    /// Asks the other of two players to restart.
    AskRestart(Side),
    AnswerOffer(bool),
    /// Accepts the computer's resignation or draw, even after playing on.
    AcceptStandingOffer,
    WithdrawOffer,
    /// Plays on in spite of the coach's warning.
    IgnoreCoach,
    /// Replays the line that the coach has warned of, or else the friend's last turn.
    ShowAgain,
    /// A link to the friend is being made, so the turns in it can no longer be undone.
    LockForSending,
    /// The player has cancelled the share sheet, so the turns are unlocked again.
    CancelSending,
    MarkSent(SentVia),
    /// Accepts or rejects a link that has turns of the player's which were not made on this device.
    TrustLink(bool),
    /// Says whether the link that brought the game here was sent by the player.
    ConfirmSide {
        is_own_link: bool,
    },
}

/// Opens a study in place of the game on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Message))]
pub enum OpenStudy {
    Exercise(Course),
    /// Analyses the game up to the turn that the board shows.
    Analysis,
    AnalysisOfStart(RuleSet),
    /// Edits the position that the board shows.
    Editor,
    Review,
    /// Reopens the last study of this kind as it was left.
    Resume(StudyKind),
}

impl PlayCommand {
    /// The point that a tap, a typed name or a drop is aimed at.
    pub(super) fn point(self) -> Option<Point> {
        match self {
            Self::Tap(point) | Self::TypePoint(point) | Self::Drop { to: point, .. } => Some(point),
            _ => None,
        }
    }
}

impl OpenStudy {
    /// Whether the study shows the engine's opinion of the game on the board.
    pub fn is_engine_help(self) -> bool {
        matches!(self, Self::Analysis | Self::Review)
    }
}
