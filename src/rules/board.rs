//! The shape of the board. Nothing else in the program knows where the lines run.

use super::{PointSet, Side};

/// Points along one edge.
pub(crate) const SIZE: u8 = 5;
pub(crate) const POINTS: usize = (SIZE * SIZE) as usize;

/// One of the 25 points, `a1` to `e5`. Points are ordered a1, b1 … e1, a2 … e5.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u8);

impl Point {
    /// The point in a column and a row, both counted from 0 at `a1`.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < SIZE && row < SIZE { Some(Self(row * SIZE + column)) } else { None }
    }

    /// Every point, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        PointSet::ALL.into_iter()
    }

    /// 0 for `a` to 4 for `e`.
    pub const fn column(self) -> u8 {
        self.0 % SIZE
    }

    /// 0 for White's near row to 4 for Black's.
    pub const fn row(self) -> u8 {
        self.0 / SIZE
    }

    /// The points that a line joins to this one.
    #[inline]
    pub fn neighbours(self) -> PointSet {
        PointSet::from_bits(TABLES.neighbours[self.index()])
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn from_index(index: u32) -> Self {
        debug_assert!(index < POINTS as u32);
        Self(index as u8)
    }

    /// Every other point on a line through this one.
    #[inline]
    pub(crate) fn lines(self) -> PointSet {
        PointSet::from_bits(TABLES.lines[self.index()])
    }

    /// The points on those lines that have another point behind them.
    #[inline]
    pub(crate) fn jumpable(self) -> PointSet {
        PointSet::from_bits(TABLES.jumpable[self.index()])
    }

    /// The points strictly between the two; none unless they share a line.
    #[inline]
    pub(crate) fn between(self, other: Self) -> PointSet {
        PointSet::from_bits(TABLES.between[self.index()][other.index()])
    }

    /// The points that the line from here reaches after passing `other`.
    #[inline]
    pub(crate) fn beyond(self, other: Self) -> PointSet {
        PointSet::from_bits(TABLES.beyond[self.index()][other.index()])
    }

    /// This point's row and the rows ahead of it, as `side` sees them.
    #[inline]
    pub(crate) fn not_behind(self, side: Side) -> PointSet {
        PointSet::from_bits(TABLES.not_behind[side as usize][self.index()])
    }
}

#[inline]
pub(crate) const fn row(row: u8) -> PointSet {
    PointSet::from_bits(0b11111 << (row * SIZE))
}

#[inline]
pub(crate) const fn far_row(side: Side) -> PointSet {
    match side {
        Side::White => row(SIZE - 1),
        Side::Black => row(0),
    }
}

pub(crate) const fn starting_points(side: Side) -> PointSet {
    PointSet::from_bits(match side {
        Side::White => 0b00000_00000_11000_11111_11111,
        Side::Black => 0b11111_11111_00011_00000_00000,
    })
}

/// Each drawn line, by its two ends.
#[cfg(any(feature = "gui", test))]
pub(crate) fn lines() -> impl Iterator<Item = (Point, Point)> {
    Point::all().flat_map(|start| {
        let spans_its_line =
            move |end: &Point| start < *end && (start.beyond(*end) | end.beyond(start)).is_empty();
        start.lines().into_iter().filter(spans_its_line).map(move |end| (start, end))
    })
}

/// The points from which a man could hop one of `victims` and land on one of `landings`.
/// A `forward` side rules out its backward hops.
#[inline]
pub(crate) fn hop_origins(
    victims: PointSet,
    landings: PointSet,
    forward: Option<Side>,
) -> PointSet {
    let (victims, landings) = (victims.bits(), landings.bits());
    along_axes(
        |(shift, middles)| (victims & middles & (landings >> shift)) >> shift,
        |(shift, middles)| (victims & middles & (landings << shift)) << shift,
        forward,
    )
}

/// Every point next to one of `points`.
#[inline]
pub(crate) fn spread(points: PointSet) -> PointSet {
    const NOT_A: u32 = 0b11110_11110_11110_11110_11110;
    const NOT_E: u32 = 0b01111_01111_01111_01111_01111;
    let all = points.bits();
    let strong = all & STRONG.bits();
    let straight = ((all & NOT_E) << 1) | ((all & NOT_A) >> 1) | (all << 5) | (all >> 5);
    let (left, right) = (strong & NOT_A, strong & NOT_E);
    let diagonal = (left << 4) | (left >> 6) | (right << 6) | (right >> 4);
    PointSet::from_bits(straight | diagonal) & PointSet::ALL
}

/// The points on which a piece could be hopped by one of `men`, with one of `landings` behind it.
#[inline]
pub(crate) fn exposed(men: PointSet, landings: PointSet, forward: Option<Side>) -> PointSet {
    let (men, landings) = (men.bits(), landings.bits());
    along_axes(
        |(shift, middles)| middles & (men << shift) & (landings >> shift),
        |(shift, middles)| middles & (men >> shift) & (landings << shift),
        forward,
    )
}

/// Gathers `up` and `down` for every axis, leaving out what is backward for a `forward` side.
#[inline]
fn along_axes(
    up: impl Fn((u32, u32)) -> u32,
    down: impl Fn((u32, u32)) -> u32,
    forward: Option<Side>,
) -> PointSet {
    let [along_row, first, second, third] = AXES;
    let upward = up(first) | up(second) | up(third);
    let downward = down(first) | down(second) | down(third);
    let across_rows = match forward {
        Some(Side::White) => upward,
        Some(Side::Black) => downward,
        None => upward | downward,
    };
    PointSet::from_bits(up(along_row) | down(along_row) | across_rows)
}

/// The same points as the other player sees them.
#[inline]
pub(crate) const fn rotated(points: PointSet) -> PointSet {
    PointSet::from_bits(points.bits().reverse_bits() >> (32 - POINTS))
}

/// The same points with left and right swapped, which no rule can tell apart.
#[inline]
pub(crate) const fn mirrored(points: PointSet) -> PointSet {
    const A: u32 = 0b00001_00001_00001_00001_00001;
    let bits = points.bits();
    PointSet::from_bits(
        (bits & A) << 4 | (bits & A << 1) << 2 | bits & A << 2 | bits >> 2 & A << 1 | bits >> 4 & A,
    )
}

/// The points that diagonals run through.
pub(crate) const STRONG: PointSet = PointSet::from_bits(0b10101_01010_10101_01010_10101);

/// For rows, columns and both diagonals: how many bits apart neighbours lie, and the points that
/// have a neighbour on both sides.
const AXES: [(u32, u32); 4] = [
    (1, 0b01110_01110_01110_01110_01110),
    (5, 0b00000_11111_11111_11111_00000),
    (4, 0b00000_01010_00100_01010_00000),
    (6, 0b00000_01010_00100_01010_00000),
];

struct Tables {
    neighbours: [u32; POINTS],
    lines: [u32; POINTS],
    jumpable: [u32; POINTS],
    not_behind: [[u32; POINTS]; 2],
    between: [[u32; POINTS]; POINTS],
    beyond: [[u32; POINTS]; POINTS],
}

static TABLES: Tables = {
    const DIRECTIONS: [(i8, i8); 8] =
        [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];
    let mut tables = Tables {
        neighbours: [0; POINTS],
        lines: [0; POINTS],
        jumpable: [0; POINTS],
        not_behind: [[0; POINTS]; 2],
        between: [[0; POINTS]; POINTS],
        beyond: [[0; POINTS]; POINTS],
    };
    // `for` loops are not allowed in constants.
    let mut from = 0;
    while from < POINTS {
        let row_start = from - from % SIZE as usize;
        tables.not_behind[0][from] = PointSet::ALL.bits() & (u32::MAX << row_start);
        tables.not_behind[1][from] = (1 << (row_start + SIZE as usize)) - 1;
        let directions = if STRONG.contains(Point(from as u8)) { 8 } else { 4 };
        let mut direction = 0;
        while direction < directions {
            let whole_ray = ray(Point(from as u8), DIRECTIONS[direction]);
            tables.lines[from] |= whole_ray;
            let mut rest = whole_ray;
            while rest != 0 {
                let to = rest.trailing_zeros() as usize;
                rest &= rest - 1;
                let beyond = ray(Point(to as u8), DIRECTIONS[direction]);
                let between = whole_ray & !beyond & !(1 << to);
                tables.beyond[from][to] = beyond;
                tables.between[from][to] = between;
                tables.neighbours[from] |= ((between == 0) as u32) << to;
                tables.jumpable[from] |= ((beyond != 0) as u32) << to;
            }
            direction += 1;
        }
        from += 1;
    }
    tables
};

const fn ray(mut point: Point, (right, up): (i8, i8)) -> u32 {
    let mut bits = 0;
    while let Some(next) =
        Point::new(point.column().wrapping_add_signed(right), point.row().wrapping_add_signed(up))
    {
        bits |= 1 << next.0;
        point = next;
    }
    bits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_board_has_sixteen_lines() {
        assert_eq!(lines().count(), 5 + 5 + 2 + 4);
    }

    #[test]
    fn spreading_a_point_gives_its_neighbours() {
        for point in Point::all() {
            assert_eq!(spread(point.into()), point.neighbours(), "{point}");
        }
    }
}
