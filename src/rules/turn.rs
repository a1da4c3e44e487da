//! One player's turn, with its whole route.

use super::{PIECES_PER_SIDE, Point};

const BITS_PER_POINT: u8 = 5;

/// An optional huff, then a step or a chain of jumps.
///
/// A turn keeps every landing, because two routes can share both ends. It is only a description:
/// [`Position::play`](super::Position::play) says whether it is legal.
///
/// ```
/// use alquerque::rules::Turn;
///
/// let turn: Turn = "Hd3,a1xa3xa5".parse()?;
/// assert_eq!(turn.huff(), Some("d3".parse()?));
/// assert_eq!(turn.jumps(), 2);
/// assert_eq!(turn.path().count(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Turn {
    /// Five bits a landing, the first in the lowest.
    landings: u64,
    hops: u8,
    jumping: bool,
    /// With no hops, this repeats the huffed point.
    origin: Point,
    huff: Option<Point>,
}

impl Turn {
    /// The offender that the turn begins by removing.
    #[inline]
    pub const fn huff(self) -> Option<Point> {
        self.huff
    }

    /// The moving piece's start and each of its landings; nothing if the turn is a huff alone.
    pub fn path(self) -> impl Iterator<Item = Point> + Clone {
        self.origin().into_iter().chain(self.landings())
    }

    /// How many pieces it captures by jumping.
    #[inline]
    pub const fn jumps(self) -> usize {
        if self.jumping { self.hops as usize } else { 0 }
    }

    /// Where the moving piece starts.
    #[inline]
    pub const fn origin(self) -> Option<Point> {
        if self.hops == 0 { None } else { Some(self.origin) }
    }

    /// Where the moving piece ends.
    #[inline]
    pub fn destination(self) -> Option<Point> {
        self.hops.checked_sub(1).map(|last| self.landing(last))
    }

    #[inline]
    pub(crate) fn landings(self) -> impl Iterator<Item = Point> + Clone {
        (0..self.hops).map(move |hop| self.landing(hop))
    }

    #[inline]
    fn landing(self, hop: u8) -> Point {
        Point::from_index((self.landings >> (hop * BITS_PER_POINT)) as u32 & 0b11111)
    }

    pub(crate) const fn huff_alone(offender: Point) -> Self {
        Self { landings: 0, hops: 0, jumping: false, origin: offender, huff: Some(offender) }
    }

    #[inline]
    pub(crate) const fn step(from: Point, to: Point) -> Self {
        Self { landings: to.index() as u64, hops: 1, jumping: false, origin: from, huff: None }
    }

    /// A chain that has yet to make its first jump.
    #[inline]
    pub(crate) const fn chain_from(origin: Point) -> Self {
        Self { landings: 0, hops: 0, jumping: true, origin, huff: None }
    }

    #[inline]
    pub(crate) const fn then_jump(self, to: Point) -> Self {
        debug_assert!((self.hops as usize) < PIECES_PER_SIDE);
        let landings = self.landings | (to.index() as u64) << (self.hops * BITS_PER_POINT);
        Self { landings, hops: self.hops + 1, ..self }
    }

    /// A chain cut down to at most this many jumps.
    pub(crate) fn shortened(self, jumps: u8) -> Self {
        let hops = self.hops.min(jumps);
        Self { landings: self.landings & ((1 << (hops * BITS_PER_POINT)) - 1), hops, ..self }
    }

    #[inline]
    pub(crate) const fn with_huff(self, huff: Option<Point>) -> Self {
        Self { huff, ..self }
    }
}
