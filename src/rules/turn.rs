//! One player's turn, with its whole route.

use super::{Point, board::MAX_PIECES_PER_SIDE};

/// An optional huff, then a step or a chain of jumps.
///
/// A turn keeps every landing, because two routes can share both ends. A turn is only a
/// description: [`Position::play`](super::Position::play) says whether it is legal. `parse` reads a
/// turn of any board, and [`Board::parse_turn`](super::Board::parse_turn) a turn of one board.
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
    /// The start, then the landings. Unused slots repeat the start (or the huffed point, if there
    /// is no move), so that equal turns compare equal.
    path: [Point; MAX_PIECES_PER_SIDE + 1],
    hops: u8,
    jumping: bool,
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

    /// How many pieces the turn captures by jumping.
    #[inline]
    pub const fn jumps(self) -> usize {
        if self.jumping { self.hops as usize } else { 0 }
    }

    /// Where the moving piece starts.
    #[inline]
    pub const fn origin(self) -> Option<Point> {
        if self.hops == 0 { None } else { Some(self.path[0]) }
    }

    /// Where the moving piece ends.
    #[inline]
    pub fn destination(self) -> Option<Point> {
        (self.hops > 0).then(|| self.path[usize::from(self.hops)])
    }

    #[inline]
    pub(crate) fn landings(self) -> impl Iterator<Item = Point> + Clone {
        self.path.into_iter().skip(1).take(self.hops.into())
    }

    pub(crate) const fn huff_alone(offender: Point) -> Self {
        Self { jumping: false, huff: Some(offender), ..Self::chain_from(offender) }
    }

    #[inline]
    pub(crate) const fn step(from: Point, to: Point) -> Self {
        Self { jumping: false, ..Self::chain_from(from).then_jump(to) }
    }

    pub(crate) fn chain(origin: Point, landings: &[Point]) -> Self {
        landings.iter().fold(Self::chain_from(origin), |turn, &landing| turn.then_jump(landing))
    }

    /// A chain that has yet to make its first jump.
    #[inline]
    pub(crate) const fn chain_from(origin: Point) -> Self {
        Self { path: [origin; MAX_PIECES_PER_SIDE + 1], hops: 0, jumping: true, huff: None }
    }

    #[inline]
    pub(crate) const fn then_jump(mut self, to: Point) -> Self {
        self.hops += 1;
        self.path[self.hops as usize] = to;
        self
    }

    #[inline]
    pub(crate) const fn with_huff(self, huff: Option<Point>) -> Self {
        Self { huff, ..self }
    }
}
