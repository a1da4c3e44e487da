//! A point is its name. Which points there are, and how they are joined, is up to a board.

use super::{Board, PointSet};

/// Names run from `a1` to `i9`.
pub(super) const GRID_SIZE: u8 = 9;
pub(super) const NAME_COUNT: usize = (GRID_SIZE * GRID_SIZE) as usize;

/// A point, such as `c3`. Points are ordered by row, then by column: a1, b1 … e1, a2 … e5.
///
/// [`new`](Self::new), [`all`](Self::all), [`neighbours`](Self::neighbours) and `parse` mean the
/// square. [`Board`] has the same for every board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u8);

impl Point {
    /// The square's point in a column and a row, both counted from 0 at `a1`.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        Board::Square.point_at(column, row)
    }

    /// Every point of the square, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        PointSet::ALL.into_iter()
    }

    /// 0 for `a`, 1 for `b`, and so on.
    pub const fn column(self) -> u8 {
        self.0 % GRID_SIZE
    }

    /// 0 for White's near row, and rising towards Black's.
    pub const fn row(self) -> u8 {
        self.0 / GRID_SIZE
    }

    /// The points that a line of the square joins to this one.
    pub fn neighbours(self) -> PointSet {
        Board::Square.neighbours(self)
    }

    /// The name for a column and a row, whether or not any board has it.
    pub(super) const fn from_coordinates(column: u8, row: u8) -> Option<Self> {
        if column < GRID_SIZE && row < GRID_SIZE {
            Some(Self(row * GRID_SIZE + column))
        } else {
            None
        }
    }

    #[inline]
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(super) const fn from_index(index: u32) -> Self {
        debug_assert!(index < NAME_COUNT as u32);
        Self(index as u8)
    }
}
