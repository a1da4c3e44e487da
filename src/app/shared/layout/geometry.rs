//! The rectangles of a finished layout, and conversions between the window and the board.

use bevy::prelude::*;

use crate::{
    rules::{Point, PointSet, Side},
    view::Orientation,
};

// Board units: neighbours on the square are 1 apart, the centre is the origin, and y runs up.
pub const PIECE_RADIUS: f32 = 0.335;
/// How far from a point a touch may land, in pixels.
const TOUCH_RADIUS: f32 = 28.0;
/// The height of a name on a seat, in egui points. A seat grows with the text by this line alone.
pub(super) const NAME_LINE: f32 = 24.0;

/// What the window is being used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutMode {
    Title,
    Game,
    /// A game between players at opposite edges of the screen.
    FaceToFace,
    /// A lesson, a puzzle or the editor.
    ShortStudy,
    /// A study with turns to step through.
    LongStudy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutShape {
    /// A column beside the board, with room for the moves.
    Wide,
    /// A column beside the board, without the move list.
    Low,
    /// The status and the buttons are below the board.
    Tall,
}

/// Lengths are in the window's logical pixels, from its upper left.
///
/// Face to face, `status` and `buttons` are the near player's. The far player's rectangles are
/// [opposite](Self::opposite) them.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub window: Vec2,
    pub mode: LayoutMode,
    pub shape: LayoutShape,
    /// The scale of the UI, which depends on the window's size.
    pub zoom: f32,
    pub text_scale: f32,
    pub header: Rect,
    pub near_seat: Rect,
    pub far_seat: Rect,
    pub status: Rect,
    pub buttons: Rect,
    /// The area that is reserved for the board.
    pub board_area: Rect,
    pub orientation: Orientation,
    pub board_centre: Vec2,
    /// The length of a board unit.
    pub spacing: f32,
    pub has_trays: bool,
    /// Whether the seats are in a narrow strip beside the board, each with its parts stacked.
    pub has_side_seats: bool,
    /// Whether the language is right-to-left, which mirrors each seat.
    pub is_mirrored: bool,
}

/// The parts of a seat, as its player sees them.
pub struct SeatRects {
    pub medallion: Rect,
    pub name: Rect,
    pub tray: Rect,
    pub count: Rect,
}

impl Layout {
    pub fn to_window(&self, on_board: Vec2) -> Vec2 {
        self.board_centre + on_board * Vec2::new(1.0, -1.0) * self.spacing
    }

    pub fn to_board(&self, in_window: Vec2) -> Vec2 {
        (in_window - self.board_centre) * Vec2::new(1.0, -1.0) / self.spacing
    }

    /// Where a point lies, in board units.
    pub fn point_position(&self, point: Point) -> Vec2 {
        self.orientation.position_of(point).into()
    }

    /// The point that a pointer at this position is aimed at. Points in `preferred` are easier to
    /// hit.
    pub fn point_at(&self, in_window: Vec2, preferred: PointSet) -> Option<Point> {
        self.orientation.pick_point(
            self.to_board(in_window).into(),
            preferred,
            TOUCH_RADIUS / self.spacing,
        )
    }

    /// The direction on the board that is up for the person who plays `side`.
    pub fn up_for(&self, side: Side) -> Vec2 {
        let is_opposite = self.mode == LayoutMode::FaceToFace && side != self.orientation.viewpoint;
        if is_opposite { Vec2::NEG_Y } else { Vec2::Y }
    }

    /// The board with its frame.
    pub fn board(&self) -> Rect {
        let reach = Vec2::from(self.orientation.half_size());
        Rect::from_center_half_size(self.board_centre, reach * self.spacing)
    }

    /// `rect`, rotated by 180 degrees about the window's centre.
    pub fn opposite(&self, rect: Rect) -> Rect {
        Rect::from_corners(self.window - rect.min, self.window - rect.max)
    }

    /// Where a card may lie without hiding any of the board.
    pub fn card(&self) -> Rect {
        match (self.shape, self.mode) {
            (LayoutShape::Wide, LayoutMode::Game) => self.status,
            _ if self.has_side_seats => self.status.union(self.buttons),
            _ => self.status.union(self.near_seat).union(self.buttons),
        }
    }

    pub fn seat_rects(&self, seat: Rect) -> SeatRects {
        let parts =
            if self.has_side_seats { self.stacked_seat(seat) } else { self.seat_in_a_row(seat) };
        let x = |x: f32| if self.is_mirrored { seat.min.x + seat.max.x - x } else { x };
        let [medallion, name, tray, count] =
            parts.map(|Rect { min, max }| Rect::new(x(min.x), min.y, x(max.x), max.y));
        SeatRects { medallion, name, tray, count }
    }

    /// The medallion, and beside it the name over the tray and the count.
    fn seat_in_a_row(&self, seat: Rect) -> [Rect; 4] {
        let growth = NAME_LINE * (self.text_scale - 1.0) * self.zoom;
        let padding = (0.2 * (seat.height() - growth) - 7.0 * self.zoom).max(4.0 * self.zoom);
        let inner = seat.inflate(-padding);
        let height = inner.height() - growth;
        let gap = 6.0 * self.zoom;
        let medallion = Vec2::splat(height.min(0.22 * inner.width()));
        let left = inner.min.x + medallion.x + gap;
        let tray_top = inner.max.y - (0.48 * height).round();
        let count_width = (0.92 * height * self.text_scale).min(0.24 * inner.width());
        // A small army needs no more tray than its men would fill, lying side by side.
        let right = (inner.max.x - count_width)
            .min(left + (inner.max.y - tray_top) * self.pieces_per_side());
        let middle = Vec2::new(inner.min.x + medallion.x / 2.0, inner.center().y);
        // Digits are lower than their line, so the count's line may reach beyond the tray's.
        let reach = growth / 3.0;
        [
            Rect::from_center_size(middle, medallion),
            Rect::new(left, inner.min.y, inner.max.x - gap, tray_top),
            Rect::new(left, tray_top, right, inner.max.y),
            Rect::new(right + gap, tray_top - reach, right + count_width, inner.max.y + reach),
        ]
    }

    /// The medallion and the count, over the tray, over the name.
    fn stacked_seat(&self, seat: Rect) -> [Rect; 4] {
        let gap = 4.0 * self.zoom;
        let inner = seat.inflate(-gap - 0.02 * seat.width());
        let Rect { min, max } = inner;
        let medallion = min + (0.42 * inner.width()).min(64.0 * self.zoom);
        let tray_width = (0.2 * inner.width()).clamp(22.0 * self.zoom, 28.0 * self.zoom).round();
        let tray_top = (medallion.y + gap).round();
        [
            Rect::from_corners(min, medallion),
            Rect::new(min.x, tray_top + tray_width + gap, max.x, max.y),
            Rect::new(min.x, tray_top, max.x, tray_top + tray_width),
            Rect::new(medallion.x + gap, min.y, max.x, medallion.y),
        ]
    }

    /// The centre and the direction of the tray that holds `side`'s lost pieces. The tray is at the
    /// seat of the player who took them.
    pub fn tray(&self, side: Side) -> (Vec2, Vec2) {
        let near = self.seat_rects(self.near_seat).tray;
        let (tray, along) = match self.mode {
            _ if side != self.orientation.viewpoint => (near, Vec2::X),
            LayoutMode::FaceToFace => (self.opposite(near), Vec2::NEG_X),
            _ => (self.seat_rects(self.far_seat).tray, Vec2::X),
        };
        (self.to_board(tray.center()), if self.is_mirrored { -along } else { along })
    }

    /// A tray's length and width, in board units.
    pub fn tray_size(&self) -> Vec2 {
        self.seat_rects(self.near_seat).tray.size() / self.spacing
    }

    /// The distance between a tray's slots. The pieces of a large army overlap, like coins.
    pub fn tray_pitch(&self) -> f32 {
        (self.tray_size().x - self.tray_size().y) / (self.pieces_per_side() - 1.0)
    }

    pub fn tray_slot(&self, side: Side, slot: usize) -> Vec2 {
        let (middle, along) = self.tray(side);
        middle + along * self.tray_pitch() * (slot as f32 - (self.pieces_per_side() - 1.0) / 2.0)
    }

    fn pieces_per_side(&self) -> f32 {
        self.orientation.board.pieces_per_side() as f32
    }
}
