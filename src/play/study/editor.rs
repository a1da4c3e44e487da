//! Setting up a position.

use crate::rules::{
    PIECES_PER_SIDE, Piece, Point, PointSet, Position, PositionError, RuleSet, Setup, Side,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    pub setup: Setup,
    pub rules: RuleSet,
    pub side_to_move: Side,
    /// What a click puts down. A click on the same piece takes it away.
    pub brush: Piece,
    /// The side that was just refused a thirteenth piece, which the board could not show.
    overfull: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Brush(Piece),
    SideToMove(Side),
    Rules(RuleSet),
    Clear,
    Reset,
}

impl Editor {
    pub fn new(position: &Position) -> Self {
        let setup = Setup::from(&position.forgiven());
        Self {
            setup,
            rules: position.rules(),
            side_to_move: position.side_to_move(),
            brush: Piece::man(Side::White),
            overfull: None,
        }
    }

    pub fn position(&self) -> Result<Position, PositionError> {
        self.setup.build(self.rules)
    }

    /// Why the last click did nothing, or else why this is not a position.
    pub fn fault(&self) -> Option<PositionError> {
        self.overfull
            .map(|side| PositionError::TooManyPieces(side, PIECES_PER_SIDE + 1))
            .or(self.position().err())
    }

    pub(in crate::play) fn click(&mut self, point: Point) {
        let side = self.brush.side();
        let others = Point::all().filter(|&other| {
            other != point && self.setup.piece_at(other).is_some_and(|piece| piece.side() == side)
        });
        self.overfull = (others.count() == PIECES_PER_SIDE).then_some(side);
        if self.setup.piece_at(point) == Some(self.brush) {
            self.setup.clear(point);
        } else if self.overfull.is_none() {
            self.setup.place(point, self.brush, PointSet::EMPTY);
        }
    }

    pub(in crate::play) fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Brush(piece) => self.brush = piece,
            Edit::SideToMove(side) => self.side_to_move = side,
            Edit::Rules(rules) => self.rules = rules,
            Edit::Clear => self.setup = Setup::new(self.side_to_move),
            Edit::Reset => *self = Self::new(&Position::start(self.rules)),
        }
        self.overfull = None;
        self.setup.set_side_to_move(self.side_to_move);
    }
}
