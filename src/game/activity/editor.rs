//! Setting up a position.

use super::{
    board_activity::BoardActivity,
    editor_state::{EditHistory, EditorState},
};
use crate::{
    game::move_input::Touch,
    rules::{Game, Illegal, Piece, Point, Position, PositionError, RuleSet, Side},
    view::{BoardScene, GameEvent, Msg, Narration},
};

#[derive(Clone, Debug)]
pub struct Editor {
    history: EditHistory,
    /// What a click puts down. A click on the same piece takes it away.
    brush: Piece,
    /// The point that the last click or drag has changed.
    last_changed_point: Option<Point>,
    /// It starts from the setup if that is a position, and else from the usual start.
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
    pub(in crate::game) fn new(position: &Position) -> Self {
        Self::restore(EditHistory::new(EditorState::from_position(position)))
    }

    pub(super) fn restore(history: EditHistory) -> Self {
        let game = game_from(&history.current);
        Self { history, brush: Piece::man(Side::White), last_changed_point: None, game }
    }

    pub(super) fn history(&self) -> &EditHistory {
        &self.history
    }

    /// On the same position it goes on as it was left. On another, Undo brings that work back.
    pub(in crate::game) fn reopened(&self, position: &Position) -> Self {
        let (mut history, state) = (self.history.clone(), EditorState::from_position(position));
        if state != history.origin {
            history.push(state.clone());
            history.origin = state;
        }
        Self::restore(history)
    }

    /// The setup has been put to use, and so is no longer unfinished work.
    pub(in crate::game) fn mark_used(&mut self) {
        self.history.origin = self.history.current.clone();
    }

    pub fn rules(&self) -> RuleSet {
        self.history.current.rules
    }

    pub fn is_valid_position(&self) -> bool {
        self.history.current.build().is_ok()
    }

    pub fn brush(&self) -> Piece {
        self.brush
    }

    pub fn side_to_move(&self) -> Side {
        self.history.current.side_to_move
    }

    pub(in crate::game) fn apply(&mut self, edit: Edit) {
        let mut state = self.history.current.clone();
        let start = |rules| EditorState::from_position(&Position::start(rules));
        match edit {
            Edit::Brush(piece) => self.brush = piece,
            Edit::SideToMove(side) => state.side_to_move = side,
            Edit::Rules(rules) => {
                state = self.history.latest_on(rules.board()).cloned().unwrap_or(start(rules));
                (state.rules, state.side_to_move) = (rules, self.side_to_move());
            }
            Edit::Clear => state.clear(),
            Edit::Reset => state = start(self.rules()),
        }
        self.history.push(state);
        self.refresh(None);
    }

    fn refresh(&mut self, changed: Option<Point>) {
        self.game = game_from(&self.history.current);
        self.last_changed_point = changed;
    }

    /// Puts the brush's piece on a point, or takes it away.
    fn toggle(&self, state: &mut EditorState, point: Point) -> Result<(), Msg> {
        let (side, board) = (self.brush.side(), self.rules().board());
        let others = state.pieces().filter(|&(at, piece)| at != point && piece.side() == side);
        if others.count() >= board.pieces_per_side() {
            return Err(PositionError::too_many(board, side, board.pieces_per_side() + 1).into());
        }
        let is_there = state.piece_at(point) == Some(self.brush);
        state.set(point, if is_there { None } else { Some(self.brush) });
        Ok(())
    }
}

fn game_from(state: &EditorState) -> Game {
    Game::new(state.build().unwrap_or_else(|_| Position::start(state.rules)))
}

impl BoardActivity for Editor {
    fn game(&self) -> &Game {
        &self.game
    }

    fn scene(&self, viewpoint: Side) -> BoardScene {
        let plain = BoardScene::from_position(self.game.start(), viewpoint);
        let pieces = self.history.current.pieces().collect();
        BoardScene { pieces, selectable: plain.board.points(), is_editable: true, ..plain }
    }

    fn narration(&self) -> Narration {
        let alert = self.history.current.build().err().map(Msg::from);
        let prompt = alert.is_none().then_some(Msg::HowToEdit);
        let last_turn = self
            .last_changed_point
            .map(|point| self.scene(Side::White).describe_point(point, None));
        Narration { alert, prompt, last_turn, ..Narration::with_headline(Msg::Position) }
    }

    fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    fn handle_input(&mut self, touch: Touch, _: &mut Vec<GameEvent>) -> Result<(), Msg> {
        let Some(point) = touch.point().filter(|&it| self.rules().board().points().contains(it))
        else {
            return Ok(());
        };
        let mut state = self.history.current.clone();
        if let Touch::Drop { from, to } = touch {
            let Some(piece) = state.piece_at(from) else { return Ok(()) };
            if state.piece_at(to).is_some() {
                return Err(Illegal::Occupied(to).into());
            }
            state.set(from, None);
            state.set(to, Some(piece));
        } else {
            self.toggle(&mut state, point)?;
        }
        self.history.push(state);
        self.refresh(Some(point));
        Ok(())
    }

    fn undo(&mut self, _: &mut Vec<GameEvent>) {
        self.history.undo();
        self.refresh(None);
    }

    fn redo(&mut self, _: &mut Vec<GameEvent>) -> Result<(), Msg> {
        self.history.redo();
        self.refresh(None);
        Ok(())
    }
}
