//! Bitboards: a `Bit` is a point in one board's numbering, and `Bits` is a set of such points.

use std::ops;

use crate::rules::set_operators::set_operators;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bit(u8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bits(pub u64);

impl Bit {
    pub const COUNT: usize = 64;

    /// Takes `number` modulo 64.
    #[inline]
    pub const fn new(number: usize) -> Self {
        Self((number % Self::COUNT) as u8)
    }

    /// The `%` lets the compiler drop the bounds check from every table lookup.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    #[inline]
    pub const fn mask(self) -> u64 {
        1 << self.index()
    }
}

impl Bits {
    pub const EMPTY: Self = Self(0);

    #[inline]
    pub const fn contains(self, bit: Bit) -> bool {
        self.0 & bit.mask() != 0
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub const fn first(self) -> Option<Bit> {
        if self.0 == 0 { None } else { Some(Bit(self.0.trailing_zeros() as u8)) }
    }

    #[inline]
    pub const fn pop(&mut self) -> Option<Bit> {
        let first = self.first();
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

impl From<Bit> for Bits {
    #[inline]
    fn from(bit: Bit) -> Self {
        Self(bit.mask())
    }
}

set_operators!(Bits);

/// The complement includes bits that are not points of the board, so use it only as a mask.
impl ops::Not for Bits {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

pub struct BitsIter(Bits);

impl Iterator for BitsIter {
    type Item = Bit;

    #[inline]
    fn next(&mut self) -> Option<Bit> {
        self.0.pop()
    }
}

impl IntoIterator for Bits {
    type Item = Bit;
    type IntoIter = BitsIter;

    #[inline]
    fn into_iter(self) -> BitsIter {
        BitsIter(self)
    }
}

impl FromIterator<Bit> for Bits {
    fn from_iter<I: IntoIterator<Item = Bit>>(bits: I) -> Self {
        bits.into_iter().fold(Self::EMPTY, |set, bit| set | bit)
    }
}
