//! A stop of the journey, as a vignette on the map and as a tile.

use bevy_egui::egui::{Align, Align2, Color32, Painter, Pos2, Rect, StrokeKind, Ui, Vec2, vec2};

use super::fitted_text::{fitted_heading, fitted_line};
use super::icons::Icon;
use super::illustration::paint_illustration;
use super::stars::paint_star;
use super::style::palette;
use super::world_map::{OUTLINE, ROUTE};
use crate::app::shared::theme::tokens::{corner_radius, font_size};
use crate::journey::Stop;
use crate::progress::Stars;
use crate::view::{AboutPart, Msg, names};

const LOCKED_TINT: Color32 = Color32::from_rgb(0x88, 0x94, 0xa4);

/// The largest square vignette that fits in `rect`. A locked one is dim, under a lock.
pub fn paint_vignette(painter: &Painter, rect: Rect, stop: &Stop, is_locked: bool) {
    let size = rect.size().min_elem();
    let square = Rect::from_center_size(rect.center(), Vec2::splat(size));
    paint_illustration(
        painter,
        &stop.id,
        square,
        if is_locked { LOCKED_TINT } else { Color32::WHITE },
    );
    if is_locked {
        paint_lock(painter, square);
    }
}

pub fn paint_lock(painter: &Painter, picture: Rect) {
    let radius = (0.16 * picture.height()).clamp(10.0, 16.0);
    painter.circle_filled(picture.center(), radius, OUTLINE);
    Icon::Lock.paint_sized(painter, picture.center(), 1.15 * radius, Color32::WHITE);
}

/// A crown, for the corner of the vignette of a stop whose champion the player is.
pub fn paint_champion_badge(painter: &Painter, vignette: Rect) {
    let centre = vignette.lerp_inside(vec2(0.86, 0.2));
    painter.circle(centre, 14.0, ROUTE, (2.0, OUTLINE));
    Icon::Crown.paint_sized(painter, centre, 17.0, OUTLINE);
}

/// A stop's name under its vignette, if it fits in the uncovered part of the map.
pub fn paint_name_tag(
    ui: &Ui,
    vignette: Rect,
    uncovered: Rect,
    stop: &'static Stop,
    is_chosen: bool,
) {
    let (fill, ink) = if is_chosen { (ROUTE, OUTLINE) } else { (OUTLINE, Color32::WHITE) };
    let name = fitted_heading(names::of_stop(stop, AboutPart::Name), font_size::LABEL, ink);
    let name = name.fit(ui, vec2(200.0, 30.0), Align::Center);
    let below = vignette.lerp_inside(vec2(0.5, 0.96));
    let tag = Align2::CENTER_TOP.anchor_size(below, name.size() + vec2(14.0, 2.0));
    if uncovered.contains_rect(tag) {
        ui.painter().rect(tag, corner_radius::TAG, fill, (1.5, OUTLINE), StrokeKind::Outside);
        name.paint(ui, tag.shrink(1.0));
    }
}

/// A stop's vignette, with the stars earned there or the stars needed to open it.
pub fn paint_tile(ui: &Ui, tile: Rect, stars: &Stars, stop: &'static Stop, is_chosen: bool) {
    let painter = ui.painter();
    let palette = palette(ui);
    let is_open = stars.is_unlocked(stop);
    let fill = if is_open { palette.raised } else { palette.panel };
    let edge = if is_chosen { (3.0, palette.accent) } else { (1.0, palette.border) };
    painter.rect(tile, corner_radius::CONTROL, fill, edge, StrokeKind::Inside);
    let (mut picture, line) = tile.shrink(4.0).split_top_bottom_at_y(tile.bottom() - 19.0);
    if tile.height() > 80.0 {
        let name =
            fitted_line(names::of_stop(stop, AboutPart::Name), font_size::NOTE, palette.text);
        picture.max.y -= 18.0;
        name.show(ui, line.translate(vec2(0.0, -17.0)).expand(1.0), Align2::CENTER_CENTER);
    }
    paint_vignette(painter, picture, stop, !is_open);
    let earned = Msg::OutOf { done: stars.earned_at(stop), count: Stars::max_at(stop) };
    let count = if is_open { earned } else { Msg::verbatim(stop.stars_to_unlock) };
    let count = fitted_line(count, font_size::TINY, palette.text);
    let beside_star = line.expand2(vec2(2.0, 0.0)).with_min_x(line.left() + 11.0);
    let written = count.show(ui, beside_star, Align2::CENTER_CENTER);
    paint_star(painter, Pos2::new(written.left() - 6.5, line.center().y), 5.5, is_open);
}
