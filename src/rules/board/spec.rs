//! The format in which a board is described.

use crate::rules::{Point, PointSet};

/// A board as data. The board must look the same from either side, and in a mirror.
pub(in crate::rules) struct BoardSpec {
    /// Each straight line's points, by row and then by column. There may be 64 points in all.
    pub lines: &'static [&'static str],
    /// White's men. Black's stand on the same points as seen from the other side.
    pub white: &'static str,
    /// The men that White gives as odds, in order. They are chosen so that, as in the usual start,
    /// neither side begins with a capture and no first step allows a longer chain or a crowning.
    pub odds: &'static str,
    /// Whether the armies face each other across the rows, so that there is a forward.
    pub has_forward: bool,
    /// How many turns in a row without progress draw the game.
    pub quiet_limit: u32,
    /// Where a point is drawn, from the centre. A man is two thirds of a unit across.
    pub place: fn(Point) -> [f32; 2],
    /// The corners of the frame in the upper right quarter, anticlockwise.
    pub frame: &'static [[f32; 2]],
}

/// Where a point is drawn on a regular grid whose centre is at `column` and `row`.
pub(super) fn grid_position(point: Point, column: u8, row: u8) -> [f32; 2] {
    [f32::from(point.column()) - f32::from(column), f32::from(point.row()) - f32::from(row)]
}

/// The `index`th name in a list such as `a1 c1 e1`.
pub(in crate::rules) const fn nth_point(list: &str, index: usize) -> Option<Point> {
    let letters = list.as_bytes();
    if 3 * index >= letters.len() {
        return None;
    }
    let point = Point::from_coordinates(letters[3 * index] - b'a', letters[3 * index + 1] - b'1');
    Some(point.expect("a board's names run from a1 to i9"))
}

pub(in crate::rules) const fn point_set_of(list: &str) -> PointSet {
    let mut set = PointSet::EMPTY;
    let mut index = 0;
    while let Some(point) = nth_point(list, index) {
        set = set.union(point.into_set());
        index += 1;
    }
    set
}

impl BoardSpec {
    pub const fn points(&self) -> PointSet {
        let mut points = PointSet::EMPTY;
        let mut line = 0;
        while line < self.lines.len() {
            points = points.union(point_set_of(self.lines[line]));
            line += 1;
        }
        points
    }
}
