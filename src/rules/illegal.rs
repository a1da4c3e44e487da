//! Why a hop, a huff or a turn is refused.

use super::Point;

/// The reason that something is against the rules. Its text is fit to show to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it all")]
pub enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error("there is no piece on {0}")]
    NoPiece(Point),
    #[error("the piece on {0} belongs to the other side")]
    NotYourPiece(Point),
    #[error("the point {0} is occupied")]
    Occupied(Point),
    #[error("no line joins {0} and {1}")]
    NoLine(Point, Point),
    #[error("a man steps one point at a time")]
    StepTooLong,
    #[error("a man jumps an enemy next to it, and lands just behind it")]
    JumpTooLong,
    #[error("men cannot step backward")]
    StepBackward,
    #[error("men cannot capture backward")]
    JumpBackward,
    #[error("a man on its far row cannot step, only jump")]
    Frozen,
    #[error("this piece has already stood there")]
    AlreadyStoodThere,
    #[error("this piece has just come from there")]
    JustCameFromThere,
    #[error("a piece cannot jump its own side's piece on {0}")]
    OwnPieceInTheWay(Point),
    #[error("a jump passes one piece only")]
    TwoPiecesInTheWay,
    #[error("there is no piece to jump between {0} and {1}")]
    NothingToJump(Point, Point),
    #[error("this passes the piece on {0}, so it is a jump and is written with x")]
    JumpWrittenAsStep(Point),
    #[error("a capture is compulsory, and the piece on {0} can make one")]
    MustCapture(Point),
    #[error("the chain must go on: the piece on {0} can jump again")]
    ChainUnfinished(Point),
    #[error("a jump cannot go straight back along the previous one")]
    ReversesJump,
    #[error("these rules allow one jump a turn")]
    NoChains,
    #[error("crowning ends the turn")]
    CrowningEndsTurn,
    #[error("a step ends the turn")]
    StepEndsTurn,
    #[error("only the piece on {0} may go on jumping")]
    OtherPieceInChain(Point),
    #[error("these rules have no huffing")]
    NoHuffing,
    #[error("only an enemy piece can be huffed")]
    HuffOfOwnPiece,
    #[error("the piece on {0} did not miss a capture last turn")]
    NotAnOffender(Point),
    #[error("a turn has one huff at most, before the move")]
    HuffTooLate,
    #[error("huffing {0} would leave no move to make")]
    HuffLeavesNoMove(Point),
    #[error("a turn needs a step or a jump")]
    MoveMissing,
    #[error("huffing the last piece ends the game, so no move follows")]
    MoveAfterLastHuff,
}
