//! Where a board's points are on screen, and which point a tap or an arrow key selects.
//!
//! Lengths are in board units from the centre, to the right and up.

use crate::rules::{Board, Point, PointSet, Side};

/// The distance from the frame's centre line to its outer edge.
const HALF_FRAME: f32 = 0.2;
/// A tap within this distance of a point selects that point, even if it is not selectable.
const DIRECT_HIT_RADIUS: f32 = 0.25;
/// A tap farther than this from every point selects nothing.
const MAX_TAP_RADIUS: f32 = 0.75;
const LABEL_DISTANCE: f32 = 0.68;
const LABEL_BESIDE_LINE: f32 = 0.22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orientation {
    pub board: Board,
    /// The side whose pieces start at the bottom, or at the left if the board is rotated.
    pub viewpoint: Side,
    /// Whether the board is rotated by a quarter turn from its diagram in the notation.
    pub is_rotated: bool,
}

impl Orientation {
    pub fn upright(board: Board) -> Self {
        Self { board, viewpoint: Side::White, is_rotated: false }
    }

    pub fn position_of(self, point: Point) -> [f32; 2] {
        self.on_screen(self.board.place(point))
    }

    /// Half the board's width and height, including the frame.
    pub fn half_size(self) -> [f32; 2] {
        let frame = self.frame();
        [0, 1].map(|axis| frame.iter().map(|corner| corner[axis]).fold(0.0, f32::max) + HALF_FRAME)
    }

    /// The corners of the frame's centre line in the upper right quadrant, anticlockwise, with one
    /// more corner outside the quadrant at each end. The other quadrants are mirror images.
    pub fn frame(self) -> Vec<[f32; 2]> {
        let mut corners = self.board.frame().to_vec();
        if self.is_rotated {
            corners = corners.into_iter().rev().map(|[x, y]| [y, x]).collect();
        }
        let (before, after) = (corners.first().copied(), corners.last().copied());
        let before = before.map(|[x, y]| [x, -y]).into_iter();
        before.chain(corners).chain(after.map(|[x, y]| [-x, y])).collect()
    }

    pub fn coordinates(self) -> Vec<(char, [f32; 2])> {
        [self.frame_coordinates(), self.inner_coordinates()].concat()
    }

    /// Each column's letter and each row's number, at the left or the bottom.
    pub fn frame_coordinates(self) -> Vec<(char, [f32; 2])> {
        let board = self.board;
        let mut labels = Vec::new();
        let in_file = Vec::from_iter(
            board.points().into_iter().filter(|&it| board.is_drawn_in_own_column(it)),
        );
        // Which screen axis a column runs along.
        let file_axis = usize::from(!self.is_rotated);
        for (name_of, axis) in
            [(Point::letter as fn(Point) -> char, file_axis), (Point::digit, 1 - file_axis)]
        {
            let mut outermost_first = in_file.clone();
            outermost_first
                .sort_by(|&a, &b| self.position_of(a)[axis].total_cmp(&self.position_of(b)[axis]));
            for point in outermost_first {
                if labels.iter().all(|&(name, _)| name != name_of(point)) {
                    labels.push((name_of(point), self.on_frame(self.position_of(point), axis)));
                }
            }
        }
        labels
    }

    /// Labels for points that lie between the columns, each of which has its letter beside it.
    pub fn inner_coordinates(self) -> Vec<(char, [f32; 2])> {
        let board = self.board;
        let between_columns =
            board.points().into_iter().filter(|&point| !board.is_drawn_in_own_column(point));
        Vec::from_iter(between_columns.map(|point| {
            let [x, y] = board.place(point);
            let is_on_line = board.neighbours(point).into_iter().any(|it| board.place(it)[0] == x);
            let aside = if is_on_line { LABEL_BESIDE_LINE.copysign(x) } else { 0.0 };
            (point.letter(), self.on_screen([x + aside, y - LABEL_DISTANCE]))
        }))
    }

    /// The point that a tap selects. Short of a direct hit, a `selectable` point within
    /// `finger_radius` wins over a nearer point.
    pub fn pick_point(
        self,
        at: [f32; 2],
        selectable: PointSet,
        finger_radius: f32,
    ) -> Option<Point> {
        let distance = |point| {
            let [x, y] = self.position_of(point);
            f32::hypot(x - at[0], y - at[1])
        };
        let nearest = |points: PointSet, within: f32| {
            let near = points.into_iter().filter(|&point| distance(point) <= within);
            near.min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
        };
        nearest(self.board.points(), DIRECT_HIT_RADIUS)
            .or_else(|| nearest(selectable & self.board.points(), finger_radius))
            .or_else(|| nearest(self.board.points(), MAX_TAP_RADIUS))
    }

    pub fn most_central(self, points: PointSet) -> Option<Point> {
        let distance = |point| f32::hypot(self.position_of(point)[0], self.position_of(point)[1]);
        points.into_iter().min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
    }

    /// Where an arrow key moves the cursor: to the nearest point in that direction, preferring one
    /// straight ahead.
    pub fn point_towards(self, from: Point, [right, up]: [f32; 2]) -> Option<Point> {
        let offset = |point| {
            let [x, y] =
                [0, 1].map(|axis| self.position_of(point)[axis] - self.position_of(from)[axis]);
            (x * right + y * up, (x * up - y * right).abs())
        };
        let cost = |point| offset(point).0 + 3.0 * offset(point).1;
        let ahead = self.board.points().into_iter().filter(|&point| offset(point).0 > 0.1);
        ahead.min_by(|&a, &b| cost(a).total_cmp(&cost(b)))
    }

    fn on_screen(self, place: [f32; 2]) -> [f32; 2] {
        let [x, y] =
            place.map(|length| if self.viewpoint == Side::White { length } else { -length });
        match (self.is_rotated, self.board.has_forward()) {
            (false, _) => [x, y],
            (true, true) => [y, -x],
            (true, false) => [-y, x],
        }
    }

    /// Where a line from `position`, going left or down along `axis`, first meets the frame.
    fn on_frame(self, mut position: [f32; 2], axis: usize) -> [f32; 2] {
        let level = position[1 - axis].abs();
        let frame = self.frame();
        let crossings = frame.array_windows().filter_map(|[from, to]| {
            let part = (level - from[1 - axis]) / (to[1 - axis] - from[1 - axis]);
            (0.0..=1.0).contains(&part).then(|| -from[axis] - part * (to[axis] - from[axis]))
        });
        position[axis] =
            crossings.filter(|&it| it < position[axis]).reduce(f32::max).unwrap_or(position[axis]);
        position
    }
}
