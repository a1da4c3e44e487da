//! Places things from the side where a line starts, which in Arabic is the right.

use bevy_egui::egui::{Align2, Context, Pos2, Rect, Vec2, vec2};

use super::style::direction;
use crate::text::bidi::TextDirection;

#[derive(Clone, Copy)]
pub struct ReadingDirection {
    pub is_mirrored: bool,
}

impl ReadingDirection {
    pub fn of(ctx: &Context) -> Self {
        Self { is_mirrored: direction(ctx) == TextDirection::Rtl }
    }

    /// Takes `x` to mean onwards.
    pub fn offset(self, x: f32, y: f32) -> Vec2 {
        vec2(if self.is_mirrored { -x } else { x }, y)
    }

    /// Takes left to mean the start.
    pub fn anchor(self, anchor: Align2) -> Align2 {
        if self.is_mirrored { anchor.flip_x() } else { anchor }
    }

    /// Where `part` goes, if it was placed in `whole` as for English.
    pub fn place(self, part: Rect, whole: Rect) -> Rect {
        let across = 2.0 * (whole.center().x - part.center().x);
        if self.is_mirrored { part.translate(vec2(across, 0.0)) } else { part }
    }

    /// The first `width` of it, and the rest.
    pub fn split(self, rect: Rect, width: f32) -> (Rect, Rect) {
        let (first, rest) = rect.split_left_right_at_x(rect.left() + width);
        (self.place(first, rect), self.place(rest, rect))
    }

    /// All but the first `width`.
    pub fn skip(self, rect: Rect, width: f32) -> Rect {
        self.split(rect, width).1
    }

    /// All but the last `width`.
    pub fn trim(self, rect: Rect, width: f32) -> Rect {
        self.split(rect, rect.width() - width).0
    }

    /// The middles of `count` marks, `pitch` apart and centred, the first one first.
    pub fn row(self, centre: Pos2, pitch: f32, count: usize) -> impl Iterator<Item = Pos2> {
        let half = (count as f32 - 1.0) / 2.0;
        (0..count).map(move |index| centre + self.offset(pitch * (index as f32 - half), 0.0))
    }

    /// So far onwards from the middle of its first edge.
    pub fn start_of(self, rect: Rect, onwards: f32) -> Pos2 {
        self.anchor(Align2::LEFT_CENTER).pos_in_rect(&rect) + self.offset(onwards, 0.0)
    }

    pub fn end_of(self, rect: Rect, onwards: f32) -> Pos2 {
        self.start_of(rect, rect.width() + onwards)
    }
}
