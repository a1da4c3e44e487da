//! Why a click did nothing.

use crate::rules::{Illegal, Point, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Rules(#[from] Illegal),
    #[error("choose one of {0}'s pieces first")]
    NothingChosen(Side),
    #[error("that is not your piece: you are playing {0}")]
    WrongSide(Side),
    #[error("go on with the buttons")]
    UseButtons,
    #[error("the game is paused")]
    Paused,
    #[error("it is the computer's turn")]
    ComputersTurn,
    #[error("the piece on {0} has nowhere to go")]
    Stuck(Point),
    #[error("a capture is due: choose a ringed piece")]
    ChooseCapturer,
    #[error("a capture is due: choose a marked point")]
    ChooseCapture,
    #[error("to jump that piece, choose the empty point behind it")]
    ChooseLanding,
    #[error("there is no empty point behind that piece")]
    NoLanding,
    #[error("no piece missed a capture last turn")]
    NothingToHuff,
    #[error("more than one route leads there: choose the next jump")]
    SeveralRoutes,
}
