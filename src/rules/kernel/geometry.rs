//! Lookup tables built from a `BoardSpec` at compile time. A `const fn` cannot use `for`, hence the
//! `while` loops.

use super::{Bit, Bits, shifts::Shifts};
use crate::rules::{
    Point, PointSet, Side,
    board::spec::{self, BoardSpec},
    point::{GRID_SIZE, NAME_COUNT},
};

/// The most hops from one point: both ways along four lines.
const MAX_HOPS: usize = 8;

type MaskTable = [u64; Bit::COUNT];

pub struct Geometry {
    pub points: PointSet,
    pub all: Bits,
    /// White's men.
    pub start: Bits,
    pub shifts: Shifts,
    bits: [Option<Bit>; NAME_COUNT],
    names: [Point; Bit::COUNT],
    /// Each point as the other side sees it.
    opposite: [Bit; Bit::COUNT],
    rows: [u64; GRID_SIZE as usize],
    far_rows: [u64; 2],
    neighbours: MaskTable,
    in_line_with: MaskTable,
    jumpable: MaskTable,
    hops: [[Bits; MAX_HOPS]; Bit::COUNT],
    not_behind: [MaskTable; 2],
    between: [MaskTable; Bit::COUNT],
    beyond: [MaskTable; Bit::COUNT],
}

impl Geometry {
    #[inline]
    pub const fn bit(&self, point: Point) -> Option<Bit> {
        self.bits[point.index()]
    }

    #[inline]
    pub const fn point(&self, bit: Bit) -> Point {
        self.names[bit.index()]
    }

    /// Ignores points that are not on the board.
    pub fn bits_of(&self, points: PointSet) -> Bits {
        points.into_iter().filter_map(|point| self.bit(point)).collect()
    }

    pub const fn points_of(&self, mut bits: Bits) -> PointSet {
        let mut points = PointSet::EMPTY;
        while let Some(bit) = bits.pop() {
            points = points.union(self.point(bit).into_set());
        }
        points
    }

    /// Converts White's point `bit` to the matching point of `side`, by rotating it for Black.
    #[inline]
    pub fn seen_by(&self, side: Side, bit: Bit) -> Bit {
        if side == Side::White { bit } else { self.opposite[bit.index()] }
    }

    #[inline]
    pub fn neighbours(&self, bit: Bit) -> Bits {
        Bits(self.neighbours[bit.index()])
    }

    #[inline]
    pub fn in_line_with(&self, bit: Bit) -> Bits {
        Bits(self.in_line_with[bit.index()])
    }

    /// The points in line with `bit` that have another point behind them.
    #[inline]
    pub fn jumpable(&self, bit: Bit) -> Bits {
        Bits(self.jumpable[bit.index()])
    }

    /// For each hop that a man could make from `from`, the point hopped and the landing.
    #[inline]
    pub fn hops(&self, from: Bit) -> &[Bits; MAX_HOPS] {
        &self.hops[from.index()]
    }

    #[inline]
    pub fn between(&self, from: Bit, to: Bit) -> Bits {
        Bits(self.between[from.index()][to.index()])
    }

    #[inline]
    pub fn beyond(&self, from: Bit, to: Bit) -> Bits {
        Bits(self.beyond[from.index()][to.index()])
    }

    /// The row of `bit` and the rows ahead of it, as `side` sees them.
    #[inline]
    pub fn not_behind(&self, bit: Bit, side: Side) -> Bits {
        Bits(self.not_behind[side as usize][bit.index()])
    }

    #[inline]
    pub fn row_of(&self, bit: Bit) -> Bits {
        self.not_behind(bit, Side::White) & self.not_behind(bit, Side::Black)
    }

    #[inline]
    pub fn far_row(&self, side: Side) -> Bits {
        Bits(self.far_rows[side as usize])
    }

    pub(in crate::rules) const EMPTY: Self = Self {
        points: PointSet::EMPTY,
        all: Bits::EMPTY,
        start: Bits::EMPTY,
        shifts: Shifts::EMPTY,
        bits: [None; NAME_COUNT],
        names: [Point::from_index(0); Bit::COUNT],
        opposite: [Bit::new(0); Bit::COUNT],
        rows: [0; GRID_SIZE as usize],
        far_rows: [0; 2],
        neighbours: [0; Bit::COUNT],
        in_line_with: [0; Bit::COUNT],
        jumpable: [0; Bit::COUNT],
        hops: [[Bits::EMPTY; MAX_HOPS]; Bit::COUNT],
        not_behind: [[0; Bit::COUNT]; 2],
        between: [[0; Bit::COUNT]; Bit::COUNT],
        beyond: [[0; Bit::COUNT]; Bit::COUNT],
    };

    pub(in crate::rules) const fn new(board: &BoardSpec) -> Self {
        let mut geometry = Self { points: board.points(), ..Self::EMPTY };
        geometry.number_points();
        geometry.fill_direction_tables();
        geometry.start = Bits(geometry.mask_of(board.white, 0, NAME_COUNT));
        let mut line = 0;
        while line < board.lines.len() {
            geometry.add_line(board.lines[line]);
            line += 1;
        }
        geometry.list_hops();
        geometry
    }

    /// Assigns a bit to each point. Rows are a fixed stride apart, so that parallel lines share a
    /// shift. If the grid has more than 64 cells, a row that would overlap another is shifted until
    /// it fits among the free bits.
    const fn number_points(&mut self) {
        let mut width = 0;
        let mut height = 0;
        let mut rest = self.points;
        while let Some(point) = rest.pop() {
            width = if point.column() >= width { point.column() + 1 } else { width };
            height = point.row() + 1;
            self.rows[point.row() as usize] |= 1 << point.column();
        }
        let stride = if width * height <= Bit::COUNT as u8 { width } else { width - 1 } as usize;
        let mut row = 0;
        while row < height as usize {
            let columns = self.rows[row];
            let mut offset = 0;
            while columns.rotate_left((row * stride + Bit::COUNT - offset) as u32) & self.all.0 != 0
            {
                offset += 1;
                assert!(offset < Bit::COUNT, "the board's rows do not fit in 64 bits");
            }
            let first = row * stride + Bit::COUNT - offset;
            let mut columns = Bits(columns);
            self.rows[row] = columns.0.rotate_left(first as u32);
            self.all.0 |= self.rows[row];
            while let Some(column) = columns.pop() {
                let point = Point::from_index((row * GRID_SIZE as usize + column.index()) as u32);
                let bit = Bit::new(first + column.index());
                self.bits[point.index()] = Some(bit);
                self.names[bit.index()] = point;
            }
            row += 1;
        }
        self.far_rows = [self.rows[height as usize - 1], self.rows[0]];
    }

    const fn fill_direction_tables(&mut self) {
        let mut in_order = [Bit::new(0); Bit::COUNT];
        let mut rest = self.points;
        let count = self.all.len();
        let mut index = 0;
        let mut so_far = 0;
        while let Some(point) = rest.pop() {
            let bit = self.bit(point).unwrap();
            let row = self.rows[point.row() as usize];
            so_far |= row;
            self.not_behind[Side::White as usize][bit.index()] = self.all.0 & !so_far | row;
            self.not_behind[Side::Black as usize][bit.index()] = so_far;
            in_order[index] = bit;
            index += 1;
        }
        while index > 0 {
            index -= 1;
            self.opposite[in_order[index].index()] = in_order[count - 1 - index];
        }
    }

    const fn add_line(&mut self, line: &str) {
        let mut low = 0;
        while let Some(first) = self.nth(line, low) {
            let mut high = low + 1;
            while let Some(second) = self.nth(line, high) {
                let between = self.mask_of(line, low + 1, high);
                self.add_pair(first, second, between, self.mask_of(line, high + 1, NAME_COUNT));
                self.add_pair(second, first, between, self.mask_of(line, 0, low));
                high += 1;
            }
            if let Some(second) = self.nth(line, low + 1) {
                self.shifts.add_step(first, second);
                if let Some(third) = self.nth(line, low + 2) {
                    let rises = self.point(first).row() < self.point(third).row();
                    self.shifts.add_hop([first, second, third], rises);
                }
            }
            low += 1;
        }
    }

    const fn add_pair(&mut self, from: Bit, to: Bit, between: u64, beyond: u64) {
        let from = from.index();
        self.between[from][to.index()] = between;
        self.beyond[from][to.index()] = beyond;
        self.in_line_with[from] |= to.mask();
        self.neighbours[from] |= if between == 0 { to.mask() } else { 0 };
        self.jumpable[from] |= if beyond != 0 { to.mask() } else { 0 };
    }

    const fn list_hops(&mut self) {
        let mut points = self.all;
        while let Some(from) = points.pop() {
            let at = from.index();
            let mut count = 0;
            let mut middles = Bits(self.neighbours[at] & self.jumpable[at]);
            while let Some(middle) = middles.pop() {
                let landing = self.beyond[at][middle.index()] & self.neighbours[middle.index()];
                self.hops[at][count] = Bits(middle.mask() | landing);
                count += 1;
            }
        }
    }

    const fn nth(&self, list: &str, index: usize) -> Option<Bit> {
        match spec::nth_point(list, index) {
            Some(point) => Some(self.bit(point).expect("every point is on a line")),
            None => None,
        }
    }

    /// The mask of the points in `list` with an index in `start..end`.
    const fn mask_of(&self, list: &str, mut start: usize, end: usize) -> u64 {
        let mut mask = 0;
        while let Some(bit) = self.nth(list, start) {
            mask |= if start < end { bit.mask() } else { 0 };
            start += 1;
        }
        mask
    }
}
