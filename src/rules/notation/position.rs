//! `B:We1,Kb2,d3/c2/d2:Ba4,e5:Hb2`, after the FEN of draughts.

use std::fmt;

use super::{quote, strip_tag};
use crate::rules::{Board, Piece, Point, PointSet, Position, PositionError, RuleSet, Setup, Side};

const OFFENDERS: &str = "the offenders";

impl Position {
    /// Reads a position: the side to move, White's pieces, Black's pieces, then any offenders.
    /// `K` marks a king, and `/` adds a point to a piece's trail.
    pub fn parse(rules: RuleSet, text: &str) -> Result<Self, PositionError> {
        let fields: Vec<&str> = text.split(':').collect();
        let (mover, white, black, offenders) = match fields[..] {
            [mover, white, black] => (mover, white, black, None),
            [mover, white, black, offenders] => (mover, white, black, Some(offenders)),
            _ => return Err(PositionError::FieldCount(fields.len())),
        };
        let side_to_move = (Side::BOTH.into_iter())
            .find(|&side| strip_tag(mover, tag(side)) == Some(""))
            .ok_or_else(|| PositionError::SideToMove(quote(mover.trim())))?;
        let mut setup = Setup::new(side_to_move);
        let board = rules.board();
        read_pieces(&mut setup, board, Side::White, white)?;
        read_pieces(&mut setup, board, Side::Black, black)?;
        if let Some(field) = offenders {
            let list = strip_tag(field, 'H').ok_or(PositionError::FieldTag(OFFENDERS, 'H'))?;
            setup.set_offenders(read_set(
                board,
                list.split(','),
                OFFENDERS,
                PositionError::RepeatedOffender,
            )?);
        }
        setup.build(rules)
    }
}

const fn tag(side: Side) -> char {
    match side {
        Side::White => 'W',
        Side::Black => 'B',
    }
}

fn read_pieces(
    setup: &mut Setup,
    board: Board,
    side: Side,
    field: &str,
) -> Result<(), PositionError> {
    let name = PositionError::field_name(side);
    let list = strip_tag(field, tag(side)).ok_or(PositionError::FieldTag(name, tag(side)))?;
    if list.is_empty() {
        return Ok(());
    }
    for entry in list.split(',') {
        let (piece, entry) = match strip_tag(entry, 'K') {
            Some(rest) if !rest.starts_with(|c: char| c.is_ascii_digit()) => {
                (Piece::king(side), rest)
            }
            _ => (Piece::man(side), entry),
        };
        let mut parts = entry.split('/');
        let point = read_point(board, parts.next().unwrap_or_default(), name)?;
        let trail =
            read_set(board, parts, name, |twice| PositionError::RepeatedTrailPoint(point, twice))?;
        if setup.piece_at(point).is_some() {
            return Err(PositionError::TwoPieces(point));
        }
        setup.place(point, piece, trail);
    }
    Ok(())
}

fn read_point(board: Board, text: &str, field: &'static str) -> Result<Point, PositionError> {
    board.parse_point(text).map_err(|error| PositionError::Point(field, error))
}

fn read_set<'a>(
    board: Board,
    mut texts: impl Iterator<Item = &'a str>,
    field: &'static str,
    repeated: impl Fn(Point) -> PositionError,
) -> Result<PointSet, PositionError> {
    texts.try_fold(PointSet::EMPTY, |set, text| match read_point(board, text, field)? {
        point if set.contains(point) => Err(repeated(point)),
        point => Ok(set | point),
    })
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let comma = |index: usize| if index == 0 { "" } else { "," };
        write!(f, "{}", tag(self.side_to_move()))?;
        for side in Side::BOTH {
            write!(f, ":{}", tag(side))?;
            for (index, point) in self.pieces(side).into_iter().enumerate() {
                let king = if self.kings().contains(point) { "K" } else { "" };
                write!(f, "{}{king}{point}", comma(index))?;
                self.trail(point).into_iter().try_for_each(|left| write!(f, "/{left}"))?;
            }
        }
        for (index, offender) in self.offenders().into_iter().enumerate() {
            write!(f, "{}{offender}", if index == 0 { ":H" } else { "," })?;
        }
        Ok(())
    }
}
