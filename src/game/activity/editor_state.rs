//! The editor's state, which need not be a valid position, and its undo history.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    record::codec::{self, StoredSide},
    rules::{Board, Piece, Point, PointSet, Position, PositionError, RuleSet, Setup, Side},
};

/// Older states are dropped, since the whole history is saved with each change.
const MAX_UNDOS: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct EditHistory {
    pub current: EditorState,
    /// The position that the editor was last opened on, or left with.
    pub origin: EditorState,
    /// The undo stack.
    earlier: Vec<EditorState>,
    /// The redo stack.
    undone: Vec<EditorState>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct EditorState {
    #[serde(with = "codec::text")]
    pub rules: RuleSet,
    #[serde(with = "StoredSide")]
    pub side_to_move: Side,
    /// Sorted by point.
    pieces: Vec<PlacedPiece>,
}

/// Stored as the side's letter followed by the piece in position notation: `WKb2/c2`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct PlacedPiece {
    point: Point,
    piece: Piece,
    trail: PointSet,
}

impl EditHistory {
    pub fn new(state: EditorState) -> Self {
        Self { origin: state.clone(), current: state, earlier: Vec::new(), undone: Vec::new() }
    }

    pub fn push(&mut self, state: EditorState) {
        if state != self.current {
            self.earlier.push(std::mem::replace(&mut self.current, state));
            self.earlier.drain(..self.earlier.len().saturating_sub(MAX_UNDOS));
            self.undone.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(state) = self.earlier.pop() {
            self.undone.push(std::mem::replace(&mut self.current, state));
        }
    }

    pub fn redo(&mut self) {
        if let Some(state) = self.undone.pop() {
            self.earlier.push(std::mem::replace(&mut self.current, state));
        }
    }

    /// The latest state on this board, so that switching boards and back loses nothing.
    pub fn latest_on(&self, board: Board) -> Option<&EditorState> {
        self.earlier.iter().chain([&self.current]).rfind(|state| state.rules.board() == board)
    }
}

impl EditorState {
    pub fn from_position(position: &Position) -> Self {
        let setup = Setup::from(&position.without_offenders());
        let placed =
            setup.placed_pieces().map(|(point, piece, trail)| PlacedPiece { point, piece, trail });
        let mut pieces = Vec::from_iter(placed);
        pieces.sort_by_key(|it| it.point);
        Self { rules: position.rules(), side_to_move: position.side_to_move(), pieces }
    }

    pub fn build(&self) -> Result<Position, PositionError> {
        let mut setup = Setup::new(self.side_to_move);
        for &PlacedPiece { point, piece, trail } in &self.pieces {
            setup.place(point, piece, trail);
        }
        setup.build(self.rules)
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Point, Piece)> {
        let points = self.rules.board().points();
        self.pieces
            .iter()
            .filter(move |it| points.contains(it.point))
            .map(|it| (it.point, it.piece))
    }

    pub fn piece_at(&self, point: Point) -> Option<Piece> {
        self.pieces().find_map(|(at, piece)| (at == point).then_some(piece))
    }

    pub fn set(&mut self, point: Point, piece: Option<Piece>) {
        self.pieces.retain(|it| it.point != point);
        self.pieces.extend(piece.map(|piece| PlacedPiece { point, piece, trail: PointSet::EMPTY }));
        self.pieces.sort_by_key(|it| it.point);
    }

    pub fn clear(&mut self) {
        self.pieces.clear();
    }
}

impl fmt::Display for PlacedPiece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = if self.piece.side() == Side::White { "W" } else { "B" };
        let king = if self.piece.is_king() { "K" } else { "" };
        write!(f, "{side}{king}{}", self.point)?;
        self.trail.into_iter().try_for_each(|point| write!(f, "/{point}"))
    }
}

impl From<PlacedPiece> for String {
    fn from(piece: PlacedPiece) -> Self {
        piece.to_string()
    }
}

impl TryFrom<String> for PlacedPiece {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let read = || {
            let (side, rest) = match text.split_at_checked(1)? {
                ("W", rest) => (Side::White, rest),
                ("B", rest) => (Side::Black, rest),
                _ => return None,
            };
            let (piece, rest) = match rest.strip_prefix('K') {
                Some(rest) => (Piece::king(side), rest),
                None => (Piece::man(side), rest),
            };
            let mut points = rest.split('/').map(|name| Point::read(name, None).ok());
            Some(Self { point: points.next()??, piece, trail: points.collect::<Option<_>>()? })
        };
        read().ok_or_else(|| format!("{text} is not a piece on a point"))
    }
}
