//! Sets of points.

use std::fmt;

use super::{Point, set_operators::set_operators};

/// A set of points, of any board. `|`, `&` and `-` are union, intersection and difference.
///
/// For a complement, subtract the set from [`Board::points`](super::Board::points).
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PointSet(u128);

impl PointSet {
    /// No points.
    pub const EMPTY: Self = Self(0);

    /// Whether `point` is in the set.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        self.0 & (1 << point.index()) != 0
    }

    /// Whether the set has no points.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many points the set has.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The earliest point by row and then by column.
    #[inline]
    pub const fn first(self) -> Option<Point> {
        if self.0 == 0 { None } else { Some(Point::from_index(self.0.trailing_zeros())) }
    }

    /// The `|` operator as a `const fn`.
    pub(super) const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub(super) const fn pop(&mut self) -> Option<Point> {
        let first = self.first();
        self.0 &= self.0.wrapping_sub(1);
        first
    }

    #[inline]
    pub(crate) const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl From<Point> for PointSet {
    #[inline]
    fn from(point: Point) -> Self {
        point.into_set()
    }
}

impl Point {
    pub(super) const fn into_set(self) -> PointSet {
        PointSet(1 << self.index())
    }
}

set_operators!(PointSet);

/// The points of a [`PointSet`], by row and then by column.
#[derive(Clone, Debug)]
pub struct Points(PointSet);

impl Iterator for Points {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        self.0.pop()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl IntoIterator for PointSet {
    type Item = Point;
    type IntoIter = Points;

    #[inline]
    fn into_iter(self) -> Points {
        Points(self)
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        points.into_iter().fold(Self::EMPTY, |set, point| set | point)
    }
}

impl fmt::Debug for PointSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
