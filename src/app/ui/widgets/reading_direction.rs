//! Positions things from the start of a line, which in Arabic is the right.

use bevy_egui::egui::{Align2, Context, Pos2, Rect, Vec2, vec2};

use super::style::direction;
use crate::{app::shared::theme::tokens::TOUCH_TARGET, text::bidi::TextDirection};

#[derive(Clone, Copy)]
pub struct ReadingDirection {
    pub is_mirrored: bool,
}

impl ReadingDirection {
    pub fn of(ctx: &Context) -> Self {
        Self { is_mirrored: direction(ctx) == TextDirection::Rtl }
    }

    /// An offset whose `x` runs in the reading direction.
    pub fn offset(self, x: f32, y: f32) -> Vec2 {
        vec2(if self.is_mirrored { -x } else { x }, y)
    }

    /// Treats the anchor's left as the start of the line.
    pub fn anchor(self, anchor: Align2) -> Align2 {
        if self.is_mirrored { anchor.flip_x() } else { anchor }
    }

    /// The square for an icon button in a corner of `rect`.
    pub fn corner_button(self, corner: Align2, rect: Rect) -> Rect {
        self.anchor(corner).align_size_within_rect(Vec2::splat(TOUCH_TARGET), rect)
    }

    /// Mirrors `part` within `whole` in a right-to-left language.
    pub fn place(self, part: Rect, whole: Rect) -> Rect {
        let across = 2.0 * (whole.center().x - part.center().x);
        if self.is_mirrored { part.translate(vec2(across, 0.0)) } else { part }
    }

    /// Splits `rect` into its first `width` and the rest.
    pub fn split(self, rect: Rect, width: f32) -> (Rect, Rect) {
        let (first, rest) = rect.split_left_right_at_x(rect.left() + width);
        (self.place(first, rect), self.place(rest, rect))
    }

    /// `rect` without its first `width`.
    pub fn skip(self, rect: Rect, width: f32) -> Rect {
        self.split(rect, width).1
    }

    /// `rect` without its last `width`.
    pub fn trim(self, rect: Rect, width: f32) -> Rect {
        self.split(rect, rect.width() - width).0
    }

    /// The centres of `count` marks, `pitch` apart and centred on `centre`, in reading order.
    pub fn row(self, centre: Pos2, pitch: f32, count: usize) -> impl Iterator<Item = Pos2> {
        let half = (count as f32 - 1.0) / 2.0;
        (0..count).map(move |index| centre + self.offset(pitch * (index as f32 - half), 0.0))
    }

    /// The point `distance` past the middle of the edge where `rect` starts.
    pub fn start_of(self, rect: Rect, distance: f32) -> Pos2 {
        self.anchor(Align2::LEFT_CENTER).pos_in_rect(&rect) + self.offset(distance, 0.0)
    }

    pub fn end_of(self, rect: Rect, distance: f32) -> Pos2 {
        self.start_of(rect, rect.width() + distance)
    }
}
