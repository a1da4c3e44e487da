//! Setting up a position.

use super::contract::Activity;
use crate::{
    play::hand::Touch,
    rules::{
        Game, PIECES_PER_SIDE, Piece, Point, PointSet, Position, PositionError, RuleSet, Setup,
        Side,
    },
    view::{Event, Msg, Narration, Scene},
};

#[derive(Clone, Debug)]
pub struct Editor {
    setup: Setup,
    rules: RuleSet,
    side_to_move: Side,
    /// What a click puts down. A click on the same piece takes it away.
    brush: Piece,
    /// It starts from the latest setup that was a position.
    game: Game,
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
    pub(in crate::play) fn new(position: &Position) -> Self {
        Self {
            setup: Setup::from(&position.forgiven()),
            rules: position.rules(),
            side_to_move: position.side_to_move(),
            brush: Piece::man(Side::White),
            game: Game::new(position.forgiven()),
        }
    }

    pub fn is_position(&self) -> bool {
        self.setup.build(self.rules).is_ok()
    }

    /// Whether this is the brush, the side to move or the rules that are now chosen.
    pub fn has_chosen(&self, edit: Edit) -> bool {
        [Edit::Brush(self.brush), Edit::SideToMove(self.side_to_move), Edit::Rules(self.rules)]
            .contains(&edit)
    }

    pub(in crate::play) fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Brush(piece) => self.brush = piece,
            Edit::SideToMove(side) => self.side_to_move = side,
            Edit::Rules(rules) => self.rules = rules,
            Edit::Clear => self.setup = Setup::new(self.side_to_move),
            Edit::Reset => *self = Self::new(&Position::start(self.rules)),
        }
        self.setup.set_side_to_move(self.side_to_move);
        self.rebuild();
    }

    fn pieces(&self) -> impl Iterator<Item = (Point, Piece)> {
        Point::all().filter_map(|point| Some((point, self.setup.piece_at(point)?)))
    }

    fn rebuild(&mut self) {
        if let Ok(position) = self.setup.build(self.rules) {
            self.game = Game::new(position);
        }
    }
}

impl Activity for Editor {
    fn game(&self) -> &Game {
        &self.game
    }

    fn scene(&self, viewpoint: Side) -> Scene {
        let plain = Scene::of_position(self.game.start(), viewpoint);
        Scene { pieces: self.pieces().collect(), active: PointSet::ALL, ..plain }
    }

    fn narration(&self) -> Narration {
        let alert = self.setup.build(self.rules).err().map(Msg::from);
        Narration { alert, ..Narration::headed(Msg::Position) }
    }

    fn touch(&mut self, touch: Touch, _: &mut Vec<Event>) -> Result<(), Msg> {
        let Some(point) = touch.point() else { return Ok(()) };
        let side = self.brush.side();
        let others = self.pieces().filter(|&(at, piece)| at != point && piece.side() == side);
        if others.count() == PIECES_PER_SIDE {
            // The board has no thirteenth piece to show.
            return Err(PositionError::TooManyPieces(side, PIECES_PER_SIDE + 1).into());
        } else if self.setup.piece_at(point) == Some(self.brush) {
            self.setup.clear(point);
        } else {
            self.setup.place(point, self.brush, PointSet::EMPTY);
        }
        self.rebuild();
        Ok(())
    }
}
