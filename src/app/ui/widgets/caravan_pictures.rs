//! Pictures of the Caravan's gifts, coins and roads.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Vec2};

use super::diagram::Diagram;
use super::icons::Icon;
use super::illustration::paint_illustration;
use super::medallion::Medallion;
use super::reading_direction::ReadingDirection;
use super::style::palette;
use crate::caravan::{Gift, PLAYER, Road, SkirmishType, content};
use crate::journey::Character;

pub fn paint_gift(painter: &Painter, rect: Rect, gift: &Gift) {
    paint_square_illustration(painter, &format!("gift-{}", gift.id), rect);
}

pub fn paint_coin(painter: &Painter, centre: Pos2, size: f32) {
    paint_square_illustration(painter, "coin", Rect::from_center_size(centre, Vec2::splat(size)));
}

pub(super) fn paint_square_illustration(painter: &Painter, name: &str, rect: Rect) {
    let square = Rect::from_center_size(rect.center(), Vec2::splat(rect.size().min_elem()));
    paint_illustration(painter, name, square, Color32::WHITE);
}

/// The board, with the opponent in its corner and a flame for each degree of danger.
pub(super) fn paint_road(painter: &Painter, rect: Rect, road: Road) {
    let palette = palette(painter.ctx());
    let size = rect.size().min_elem();
    let (picture, flames) = rect.split_top_bottom_at_fraction(0.8);
    Diagram::within(picture.shrink(0.04 * size), road.skirmish.rules.board(), PLAYER)
        .paint_board(painter);
    let radius = 0.21 * size;
    medallion(road.skirmish).paint(painter, rect.left_top() + Vec2::splat(0.8 * radius), radius);
    let count = content().dangers.len();
    let centres = ReadingDirection::of(painter.ctx()).row(flames.center(), 0.26 * size, count);
    for (degree, centre) in centres.enumerate() {
        if degree <= road.danger {
            Icon::Flame.paint_sized(painter, centre, 0.2 * size, palette.accent);
        } else {
            painter.circle_filled(centre, 0.03 * size, palette.border);
        }
    }
}

pub(super) fn medallion(skirmish: &SkirmishType) -> Medallion {
    Medallion::of(Character::Opponent(skirmish.opponent()))
}
