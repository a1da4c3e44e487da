//! The two sides and their pieces.

use std::{fmt, ops};

/// One of the two players. White moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Starts from row 1.
    White,
    /// Starts from the highest row.
    Black,
}

impl Side {
    /// White, then Black.
    pub const BOTH: [Self; 2] = [Self::White, Self::Black];

    /// The other side.
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::White => "White",
            Self::Black => "Black",
        })
    }
}

/// A man or a king of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    side: Side,
    king: bool,
}

impl Piece {
    /// An uncrowned piece.
    pub const fn man(side: Side) -> Self {
        Self { side, king: false }
    }

    /// A crowned piece.
    pub const fn king(side: Side) -> Self {
        Self { side, king: true }
    }

    /// The piece's owner.
    pub const fn side(self) -> Side {
        self.side
    }

    /// Whether the piece has been crowned.
    pub const fn is_king(self) -> bool {
        self.king
    }
}

/// One value for each side, indexed by [`Side`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BySide<T>([T; 2]);

impl<T> BySide<T> {
    /// Calls `value` for White, then for Black.
    pub fn from_fn(value: impl FnMut(Side) -> T) -> Self {
        Self(Side::BOTH.map(value))
    }

    /// Gives each side the other's value.
    pub fn swap(&mut self) {
        self.0.swap(0, 1);
    }
}

impl<T> From<[T; 2]> for BySide<T> {
    fn from(white_then_black: [T; 2]) -> Self {
        Self(white_then_black)
    }
}

impl<T> ops::Index<Side> for BySide<T> {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> ops::IndexMut<Side> for BySide<T> {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
