//! Points, identified by name. A board decides which points exist and how they are joined.

/// Names run from `a1` to `i9`.
pub(super) const GRID_SIZE: u8 = 9;
pub(super) const NAME_COUNT: usize = (GRID_SIZE * GRID_SIZE) as usize;

/// A point, such as `c3`. Points are ordered by row, then by column: a1, b1 … e1, a2 … e5.
///
/// A name means the same column and row on every board. Get points from
/// [`Board::points`](super::Board::points) or [`Board::point_at`](super::Board::point_at), or with
/// `parse`, which accepts any name from `a1` to `i9`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u8);

impl Point {
    /// 0 for `a`, 1 for `b`, and so on.
    pub const fn column(self) -> u8 {
        self.0 % GRID_SIZE
    }

    /// 0 for White's near row, and rising towards Black's.
    pub const fn row(self) -> u8 {
        self.0 / GRID_SIZE
    }

    /// The point in a column and a row, whether or not any board has that point.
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
