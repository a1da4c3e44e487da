//! Describes a point for screen readers, giving exactly the information that the picture gives.

use super::{
    message::Msg,
    scene::{BoardScene, Mark},
};
use crate::rules::{Point, Side};

impl BoardScene {
    /// `mover` is the side whose turn is being entered, if any.
    pub fn describe_point(&self, point: Point, mover: Option<Side>) -> Msg {
        let piece = self.pieces.iter().find(|&&(at, _)| at == point).map(|&(_, piece)| piece);
        let contents = piece.map_or(Msg::EmptyPoint { point }, |piece| {
            let side = piece.side();
            let piece = if piece.is_king() { Msg::King { side } } else { Msg::Man { side } };
            Msg::PieceOn { point, piece: piece.into() }
        });
        let is_movers = piece.is_some_and(|piece| Some(piece.side()) == mover);
        let mobility = is_movers.then(|| {
            if self.selected == Some(point) {
                Msg::IsPickedUp
            } else if self.selectable.contains(point) {
                Msg::CanMove
            } else {
                Msg::CannotMove
            }
        });
        let marks = [
            (Mark::MustCapture(point), Msg::MustJump),
            (Mark::Offender(point), Msg::CanBeHuffed),
            (Mark::StepTarget(point), Msg::StepHere),
            (Mark::JumpTarget(point), Msg::JumpHere),
            (Mark::Barred(point), Msg::IsBarred),
            (Mark::Hinted(point), Msg::IsHinted),
            (Mark::GoalFlag(point), Msg::IsGoalPoint),
            (Mark::GuardedFlag(point), Msg::IsGuardedPoint),
        ];
        let is_shown = |mark: Mark| self.marks.contains(&mark) || self.flags().any(|it| it == mark);
        let marked = marks.into_iter().filter(|&(mark, _)| is_shown(mark)).map(|it| it.1);
        mobility.into_iter().chain(marked).fold(contents, Msg::and_also)
    }
}
