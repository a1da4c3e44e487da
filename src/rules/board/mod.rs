//! The boards. Each is described by one file of data, the only place that says where its lines run.

mod awithlaknannai;
mod peralikatuma;
mod sholo_guti;
pub(super) mod spec;
mod square;

use self::spec::BoardSpec;
use super::{
    Point, PointSet, Side,
    kernel::{Bit, Bits, Geometry},
};

/// Points, and the straight lines through them. A [`Preset`](super::Preset) brings its board.
///
/// ```
/// use alquerque::rules::{Board, Preset};
///
/// let board = Preset::SholoGuti.rules().board();
/// assert_eq!(board, Board::SholoGuti);
/// assert_eq!((board.points().len(), board.pieces_per_side()), (37, 16));
///
/// // Neighbours are next to each other on a line, however far apart they are drawn.
/// assert!(board.neighbours(board.parse_point("a9")?).contains(board.parse_point("c9")?));
/// assert!(board.parse_point("b9").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Board {
    /// Five points by five.
    #[default]
    Square,
    /// The square with a triangle at each end: 37 points.
    SholoGuti,
    /// The square with a triangle on each side: 49 points.
    Peralikatuma,
    /// Three long rows: 25 points.
    Awithlaknannai,
}

/// In the order of [`Board`].
const SPECS: [BoardSpec; 4] =
    [square::SPEC, sholo_guti::SPEC, peralikatuma::SPEC, awithlaknannai::SPEC];

static GEOMETRIES: [Geometry; SPECS.len()] = {
    let mut geometries = [Geometry::EMPTY; SPECS.len()];
    let mut index = 0;
    while index < SPECS.len() {
        geometries[index] = Geometry::new(&SPECS[index]);
        index += 1;
    }
    geometries
};

/// The largest army, and so the longest chain, on any board.
pub(crate) const MAX_PIECES_PER_SIDE: usize = {
    let mut max = 0;
    let mut index = 0;
    while index < SPECS.len() {
        let men = spec::point_set_of(SPECS[index].white).len();
        if men > max {
            max = men;
        }
        index += 1;
    }
    max
};

impl Board {
    /// All the board's points.
    pub const fn points(self) -> PointSet {
        self.geometry().points
    }

    /// The board's point in a column and a row, both counted from 0 at `a1`.
    ///
    /// ```
    /// use alquerque::rules::Board;
    ///
    /// assert_eq!(Board::Peralikatuma.point_at(8, 4).unwrap().to_string(), "i5");
    /// assert_eq!(Board::Peralikatuma.point_at(0, 0), None);
    /// ```
    pub const fn point_at(self, column: u8, row: u8) -> Option<Point> {
        match Point::from_coordinates(column, row) {
            Some(point) if self.points().contains(point) => Some(point),
            _ => None,
        }
    }

    /// How many pieces a side starts with, and the most that it can have.
    pub const fn pieces_per_side(self) -> usize {
        self.geometry().start.len()
    }

    /// The points next to `point` on a line; none if it is not on this board.
    pub fn neighbours(self, point: Point) -> PointSet {
        self.look_up(point, Geometry::neighbours)
    }

    /// The board's straight lines. A line's points come in order, from one end to the other.
    ///
    /// ```
    /// use alquerque::rules::Board;
    ///
    /// assert_eq!(Board::Square.lines().count(), 16);
    /// assert_eq!(Board::Awithlaknannai.lines().map(|line| line.len()).max(), Some(9));
    /// ```
    pub fn lines(self) -> impl Iterator<Item = PointSet> {
        self.spec().lines.iter().map(|line| spec::point_set_of(line))
    }

    /// Where a point of the board is drawn: the distance right of the centre and above the centre,
    /// as White sees the board. Neighbours on the square are 1 apart.
    ///
    /// ```
    /// use alquerque::rules::Board;
    ///
    /// assert_eq!(Board::Square.place("e2".parse()?), [2.0, -1.0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn place(self, point: Point) -> [f32; 2] {
        (self.spec().place)(point)
    }

    /// Whether the armies face each other across the rows. If not, `steps`, `jumps` and
    /// `far-row` cannot be changed.
    #[inline]
    pub const fn has_forward(self) -> bool {
        self.spec().has_forward
    }

    /// Whether a point is drawn in its letter's column, and not between columns or in another's.
    pub(crate) fn is_drawn_in_own_column(self, point: Point) -> bool {
        let points = || self.points().into_iter();
        points().find(|other| other.column() == point.column())
            == points().find(|&other| self.place(other)[0] == self.place(point)[0])
    }

    /// Both ends of each line.
    #[cfg(feature = "gui")]
    pub(crate) fn line_ends(self) -> impl Iterator<Item = [Point; 2]> {
        self.lines().filter_map(|line| Some([line.first()?, line.into_iter().last()?]))
    }

    pub(crate) fn frame(self) -> &'static [[f32; 2]] {
        self.spec().frame
    }

    #[inline]
    pub(crate) const fn quiet_limit(self) -> u32 {
        self.spec().quiet_limit
    }

    pub(crate) fn starting_points(self, side: Side) -> PointSet {
        self.seen_by(side, self.geometry().points_of(self.geometry().start))
    }

    /// The points that `side` leaves empty when it gives odds of `men` men.
    pub(crate) fn odds_points(self, side: Side, men: usize) -> PointSet {
        self.seen_by(
            side,
            (0..men).map_while(|index| spec::nth_point(self.spec().odds, index)).collect(),
        )
    }

    /// Every other point on a line through `point`.
    pub(crate) fn in_line_with(self, point: Point) -> PointSet {
        self.look_up(point, Geometry::in_line_with)
    }

    /// The points strictly between `from` and `to`; none unless they share a line.
    pub(crate) fn between(self, from: Point, to: Point) -> PointSet {
        self.look_up_pair(from, to, Geometry::between)
    }

    /// The points that the line from `from` reaches after passing `to`.
    pub(crate) fn beyond(self, from: Point, to: Point) -> PointSet {
        self.look_up_pair(from, to, Geometry::beyond)
    }

    pub(crate) fn far_row(self, side: Side) -> PointSet {
        self.geometry().points_of(self.geometry().far_row(side))
    }

    #[inline]
    pub(crate) const fn geometry(self) -> &'static Geometry {
        &GEOMETRIES[self as usize]
    }

    #[inline]
    const fn spec(self) -> &'static BoardSpec {
        &SPECS[self as usize]
    }

    /// Converts White's `points` to the matching points of `side`, by rotating them for Black.
    fn seen_by(self, side: Side, points: PointSet) -> PointSet {
        let geometry = self.geometry();
        let bits = geometry.bits_of(points).into_iter();
        geometry.points_of(bits.map(|bit| geometry.seen_by(side, bit)).collect())
    }

    fn look_up(self, point: Point, table: impl Fn(&Geometry, Bit) -> Bits) -> PointSet {
        let geometry = self.geometry();
        geometry.points_of(geometry.bit(point).map_or(Bits::EMPTY, |bit| table(geometry, bit)))
    }

    fn look_up_pair(
        self,
        from: Point,
        to: Point,
        table: fn(&Geometry, Bit, Bit) -> Bits,
    ) -> PointSet {
        self.look_up(from, |geometry, from| {
            geometry.bit(to).map_or(Bits::EMPTY, |to| table(geometry, from, to))
        })
    }
}
