//! Setting up a position.

use std::collections::HashMap;

use super::contract::Activity;
use crate::{
    play::hand::Touch,
    rules::{Board, Game, Piece, Point, PointSet, Position, PositionError, RuleSet, Setup, Side},
    view::{Event, Msg, Narration, Scene},
};

#[derive(Clone, Debug)]
pub struct Editor {
    setup: Setup,
    put_aside: HashMap<Board, Setup>,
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
            put_aside: HashMap::new(),
            rules: position.rules(),
            side_to_move: position.side_to_move(),
            brush: Piece::man(Side::White),
            game: Game::new(position.forgiven()),
        }
    }

    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    pub fn is_position(&self) -> bool {
        self.setup.build(self.rules).is_ok()
    }

    pub fn brush(&self) -> Piece {
        self.brush
    }

    pub fn side_to_move(&self) -> Side {
        self.side_to_move
    }

    pub(in crate::play) fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Brush(piece) => self.brush = piece,
            Edit::SideToMove(side) => self.side_to_move = side,
            Edit::Rules(rules) if rules.board() == self.rules.board() => self.rules = rules,
            Edit::Rules(rules) => self.move_to_board_of(rules),
            Edit::Clear => self.setup = Setup::new(self.side_to_move),
            Edit::Reset => {
                let put_aside = std::mem::take(&mut self.put_aside);
                *self = Self { put_aside, ..Self::new(&Position::start(self.rules)) };
            }
        }
        self.setup.set_side_to_move(self.side_to_move);
        self.rebuild();
    }

    fn pieces(&self) -> impl Iterator<Item = (Point, Piece)> {
        self.setup.placed().map(|(point, piece, _)| (point, piece))
    }

    /// Each board keeps what was set up on it, so that a look at another loses nothing.
    fn move_to_board_of(&mut self, rules: RuleSet) {
        let start = Position::start(rules);
        let setup = self.put_aside.remove(&rules.board()).unwrap_or_else(|| Setup::from(&start));
        self.put_aside.insert(self.rules.board(), std::mem::replace(&mut self.setup, setup));
        (self.rules, self.game) = (rules, Game::new(start));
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
        Scene { pieces: self.pieces().collect(), active: plain.board.points(), ..plain }
    }

    fn narration(&self) -> Narration {
        let alert = self.setup.build(self.rules).err().map(Msg::from);
        Narration { alert, ..Narration::headed(Msg::Position) }
    }

    fn touch(&mut self, touch: Touch, _: &mut Vec<Event>) -> Result<(), Msg> {
        let Some(point) = touch.point().filter(|&it| self.rules.board().points().contains(it))
        else {
            return Ok(());
        };
        let (side, board) = (self.brush.side(), self.rules.board());
        let others = self.pieces().filter(|&(at, piece)| at != point && piece.side() == side);
        if others.count() == board.pieces_per_side() {
            return Err(PositionError::too_many(board, side, board.pieces_per_side() + 1).into());
        } else if self.setup.piece_at(point) == Some(self.brush) {
            self.setup.clear(point);
        } else {
            self.setup.place(point, self.brush, PointSet::EMPTY);
        }
        self.rebuild();
        Ok(())
    }
}
