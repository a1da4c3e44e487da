//! Positions that have not been checked yet, and what can be wrong with them.

use std::fmt;

use super::{
    Board, BySide, Captures, FarRow, Piece, Point, PointError, PointSet, Position, Return, RuleSet,
    Side, point::NAME_COUNT, quote,
};

/// Why a text or a [`Setup`] is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it all")]
pub enum PositionError {
    #[error("expected 3 or 4 fields separated by colons, as in W:Wa1,b2:Bc5, but found {0}")]
    FieldCount(usize),
    #[error("the side to move is W or B, not {0}")]
    SideToMove(String),
    #[error("the field for {0} must start with {1}")]
    FieldTag(&'static str, char),
    #[error("in {0}: {1}")]
    Point(&'static str, PointError),
    #[error("two pieces stand on {0}")]
    TwoPieces(Point),
    #[error("{1} is twice in the trail of the piece on {0}")]
    RepeatedTrailPoint(Point, Point),
    #[error("{0} is twice among the offenders")]
    RepeatedOffender(Point),
    /// The side, its number of pieces, and [`Board::pieces_per_side`].
    #[error("{0} has {1} pieces, and {2} is the most")]
    TooManyPieces(Side, usize, usize),
    #[error("the board is empty")]
    EmptyBoard,
    #[error("there is a king on {0}, but kings need far-row=crown")]
    KingWithoutCrowning(Point),
    #[error("the man on {0} stands on its far row, where it would have been crowned")]
    UncrownedMan(Point),
    #[error("the piece on {0} has a trail, but return=free keeps none")]
    TrailNotKept(Point),
    #[error("the trail of the piece on {0} has more than the one point that return=not-last keeps")]
    TrailTooLong(Point),
    #[error("the trail of the piece on {0} includes its own point")]
    TrailUnderPiece(Point),
    #[error("there are offenders, but huffing needs captures=huff")]
    OffendersWithoutHuffing,
    #[error("the offender {0} is not a piece of {1}, the side that is not to move")]
    FalseOffender(Point, Side),
}

impl PositionError {
    pub(crate) const fn too_many(board: Board, side: Side, pieces: usize) -> Self {
        Self::TooManyPieces(side, pieces, board.pieces_per_side())
    }

    pub(super) const fn field_name(side: Side) -> &'static str {
        match side {
            Side::White => "White's pieces",
            Side::Black => "Black's pieces",
        }
    }
}

/// Pieces placed freely, to be checked by [`Setup::build`].
///
/// ```
/// use alquerque::rules::{Piece, PointSet, RuleSet, Setup, Side};
///
/// let mut setup = Setup::new(Side::Black);
/// setup.place("c3".parse()?, Piece::king(Side::White), PointSet::EMPTY);
/// setup.place("a5".parse()?, Piece::man(Side::Black), PointSet::EMPTY);
/// assert_eq!(setup.build(RuleSet::default())?.to_string(), "B:WKc3:Ba5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Setup {
    side_to_move: Side,
    points: [Option<(Piece, PointSet)>; NAME_COUNT],
    offenders: PointSet,
}

impl Setup {
    /// An empty board.
    pub const fn new(side_to_move: Side) -> Self {
        Self { side_to_move, points: [None; NAME_COUNT], offenders: PointSet::EMPTY }
    }

    /// The piece that stands on `point`.
    pub fn piece_at(&self, point: Point) -> Option<Piece> {
        self.points[point.index()].map(|(piece, _)| piece)
    }

    /// Puts a piece with its trail on `point`, replacing any piece there.
    pub fn place(&mut self, point: Point, piece: Piece, trail: PointSet) {
        self.points[point.index()] = Some((piece, trail));
    }

    /// Empties `point`.
    pub fn clear(&mut self, point: Point) {
        self.points[point.index()] = None;
    }

    /// Chooses whose turn it is.
    pub fn set_side_to_move(&mut self, side: Side) {
        self.side_to_move = side;
    }

    /// Chooses the pieces that may be huffed.
    pub fn set_offenders(&mut self, offenders: PointSet) {
        self.offenders = offenders;
    }

    /// Checks the setup against `rules`. The position need not be reachable in play.
    pub fn build(&self, rules: RuleSet) -> Result<Position, PositionError> {
        let board = rules.board();
        let waiting = self.side_to_move.opponent();
        let mut pieces = BySide::<PointSet>::default();
        let mut kings = PointSet::EMPTY;
        for (point, piece, trail) in self.placed_pieces() {
            check_on_board(board, piece.side(), trail | point)?;
            check_piece(rules, point, piece)?;
            check_trail(rules, point, trail)?;
            pieces[piece.side()] |= point;
            if piece.is_king() {
                kings |= point;
            }
        }
        if let Some(side) =
            Side::BOTH.into_iter().find(|&side| pieces[side].len() > board.pieces_per_side())
        {
            return Err(PositionError::too_many(board, side, pieces[side].len()));
        } else if pieces == BySide::default() {
            return Err(PositionError::EmptyBoard);
        } else if !self.offenders.is_empty() && rules.captures() != Captures::Huff {
            return Err(PositionError::OffendersWithoutHuffing);
        } else if let Some(point) = (self.offenders - pieces[waiting]).first() {
            return Err(PositionError::FalseOffender(point, waiting));
        }
        let geometry = board.geometry();
        Ok(Position::new_unchecked(rules, self.side_to_move, pieces, kings).modified(|state| {
            state.set_offenders(geometry.bits_of(self.offenders));
            for bit in state.occupied() {
                let placed = self.points[geometry.point(bit).index()];
                state.set_trail(bit, geometry.bits_of(placed.map_or(PointSet::EMPTY, |it| it.1)));
            }
        }))
    }

    /// Each piece with its point and its trail, in the order of the points.
    pub(crate) fn placed_pieces(&self) -> impl Iterator<Item = (Point, Piece, PointSet)> {
        (0..).zip(&self.points).filter_map(|(index, placed)| {
            placed.map(|(piece, trail)| (Point::from_index(index), piece, trail))
        })
    }
}

/// Lists the square's points, and any other that holds a piece.
impl fmt::Debug for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let occupied: PointSet = self.placed_pieces().map(|(point, ..)| point).collect();
        let listed = Board::Square.points() | occupied;
        let points: Vec<_> = listed.into_iter().map(|point| self.points[point.index()]).collect();
        f.debug_struct("Setup")
            .field("side_to_move", &self.side_to_move)
            .field("points", &points)
            .field("offenders", &self.offenders)
            .finish()
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Self {
        let mut setup = Self::new(position.side_to_move());
        for point in position.occupied() {
            setup.points[point.index()] =
                position.piece_at(point).map(|piece| (piece, position.trail(point)));
        }
        setup.offenders = position.offenders();
        setup
    }
}

fn check_on_board(board: Board, side: Side, points: PointSet) -> Result<(), PositionError> {
    let Some(point) = (points - board.points()).first() else { return Ok(()) };
    let cause = PointError::NotOnBoard(quote(&point.to_string()), Some(board));
    Err(PositionError::Point(PositionError::field_name(side), cause))
}

fn check_piece(rules: RuleSet, point: Point, piece: Piece) -> Result<(), PositionError> {
    match (piece.is_king(), rules.far_row() == FarRow::Crown) {
        (true, false) => Err(PositionError::KingWithoutCrowning(point)),
        (false, true) if rules.board().far_row(piece.side()).contains(point) => {
            Err(PositionError::UncrownedMan(point))
        }
        _ => Ok(()),
    }
}

fn check_trail(rules: RuleSet, point: Point, trail: PointSet) -> Result<(), PositionError> {
    match rules.returning() {
        Return::Free if !trail.is_empty() => Err(PositionError::TrailNotKept(point)),
        Return::NotLast if trail.len() > 1 => Err(PositionError::TrailTooLong(point)),
        _ if trail.contains(point) => Err(PositionError::TrailUnderPiece(point)),
        _ => Ok(()),
    }
}
