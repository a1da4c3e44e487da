//! The position editor.

use super::{
    board_activity::BoardActivity,
    editor_state::{EditHistory, EditorState},
};
use crate::{
    game::PlayCommand,
    rules::{Game, Illegal, Piece, Point, Position, PositionError, RuleSet, Side},
    view::{BoardScene, GameEvent, Msg, Narration},
};

#[derive(Clone, Debug)]
pub struct Editor {
    history: EditHistory,
    /// The piece that a click places. A click on an identical piece removes that piece.
    brush: Piece,
    last_changed_point: Option<Point>,
    /// Starts from the edited position if that is valid, and otherwise from the standard start.
    game: Game,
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

    /// Resumes the earlier edits if `position` is unchanged. Otherwise loads `position` as an edit,
    /// so that Undo restores the earlier work.
    pub(in crate::game) fn reopened(&self, position: &Position) -> Self {
        let mut history = self.history.clone();
        let state = EditorState::from_position(position);
        if state != history.origin {
            history.push(state.clone());
            history.origin = state;
        }
        Self::restore(history)
    }

    /// Records that the edited position has been used, and so is no longer unfinished work.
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

    fn refresh(&mut self, changed: Option<Point>) {
        self.game = game_from(&self.history.current);
        self.last_changed_point = changed;
    }

    /// Places the brush's piece on a point, or removes an identical piece from the point.
    fn toggle(&self, state: &mut EditorState, point: Point) -> Result<(), Msg> {
        let side = self.brush.side();
        let board = self.rules().board();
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

    fn enter_move(&mut self, command: PlayCommand, _: &mut Vec<GameEvent>) -> Result<(), Msg> {
        let Some(point) = command.point().filter(|&it| self.rules().board().points().contains(it))
        else {
            return Ok(());
        };
        let mut state = self.history.current.clone();
        if let PlayCommand::Drop { from, to } = command {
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

    fn apply_study_command(&mut self, command: PlayCommand, _: &mut Vec<GameEvent>) {
        let mut state = self.history.current.clone();
        let start = |rules| EditorState::from_position(&Position::start(rules));
        match command {
            PlayCommand::SetEditorBrush(piece) => self.brush = piece,
            PlayCommand::SetEditorSide(side) => state.side_to_move = side,
            PlayCommand::SetEditorRules(rules) => {
                state = self.history.latest_on(rules.board()).cloned().unwrap_or(start(rules));
                state.rules = rules;
                state.side_to_move = self.side_to_move();
            }
            PlayCommand::ClearEditor => state.clear(),
            PlayCommand::ResetEditor => state = start(self.rules()),
            _ => return,
        }
        self.history.push(state);
        self.refresh(None);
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
