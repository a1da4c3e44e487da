//! A stop of the journey, as a pin on the map and as a tile.

use bevy_egui::egui::{Align, Align2, Color32, Pos2, Rect, StrokeKind, Ui, Vec2, vec2};

use super::fitted_text::{fitted_heading, fitted_line};
use super::icons::Icon;
use super::ornament::paint_octagram;
use super::picture::Picture;
use super::stars::paint_star;
use super::style::palette;
use super::world_map::{OUTLINE, ROUTE, stop_colour};
use crate::app::shared::theme::tokens::{corner_radius, font_size};
use crate::journey::Stop;
use crate::progress::Stars;
use crate::rules::Position;
use crate::view::{AboutPart, Msg, names};

/// A stop's pin, with its name if the name fits in the uncovered part of the map.
pub fn paint_pin(
    ui: &Ui,
    centre: Pos2,
    uncovered: Rect,
    stars: &Stars,
    stop: &'static Stop,
    is_chosen: bool,
) {
    let painter = ui.painter();
    let (radius, rim) = if is_chosen { (21.0, ROUTE) } else { (15.0, Color32::WHITE) };
    paint_octagram(painter, centre, radius + 2.0, OUTLINE);
    paint_octagram(painter, centre, radius, rim);
    paint_octagram(painter, centre, radius - 3.0, stop_colour(stop));
    let middle = Rect::from_center_size(centre, Vec2::splat(22.0));
    if !stars.is_unlocked(stop) {
        Icon::Lock.paint_sized(painter, centre, 0.85 * radius, Color32::WHITE);
    } else if stars.is_champion(stop) {
        Icon::Crown.paint_sized(painter, centre, radius, Color32::WHITE);
    } else if uncovered.contains_rect(middle) {
        let number = fitted_line(Msg::verbatim(stop.index() + 1), font_size::BODY, Color32::WHITE);
        number.show(ui, middle, Align2::CENTER_CENTER);
    }
    let name = fitted_heading(names::of_stop(stop, AboutPart::Name), font_size::LABEL, rim);
    let name = name.fit(ui, vec2(200.0, 30.0), Align::Center);
    let below = centre + vec2(0.0, radius + 4.0);
    let tag = Align2::CENTER_TOP.anchor_size(below, name.size() + vec2(14.0, 2.0));
    if uncovered.contains_rect(tag) {
        painter.rect_filled(tag, corner_radius::TAG, OUTLINE);
        name.paint(ui, tag.shrink(1.0));
    }
}

/// A stop's board, with the stars earned there or the stars needed to open it.
pub fn paint_tile(ui: &Ui, tile: Rect, stars: &Stars, stop: &'static Stop, is_chosen: bool) {
    let painter = ui.painter();
    let palette = palette(ui);
    let is_open = stars.is_unlocked(stop);
    let fill = palette.panel.lerp_to_gamma(stop_colour(stop), if is_open { 0.3 } else { 0.08 });
    let edge = if is_chosen { (3.0, ROUTE) } else { (1.0, palette.border) };
    painter.rect(tile, corner_radius::CONTROL, fill, edge, StrokeKind::Inside);
    let (mut picture, line) = tile.shrink(4.0).split_top_bottom_at_y(tile.bottom() - 19.0);
    if tile.height() > 80.0 {
        let name =
            fitted_line(names::of_stop(stop, AboutPart::Name), font_size::NOTE, palette.text);
        picture.max.y -= 18.0;
        name.show(ui, line.translate(vec2(0.0, -17.0)).expand(1.0), Align2::CENTER_CENTER);
    }
    Picture::of(&Position::start(stop.rules)).paint(ui, picture);
    if !is_open {
        painter.rect_filled(picture, 0, fill.gamma_multiply(0.85));
        Icon::Lock.paint_sized(painter, picture.center(), 18.0, palette.text);
    }
    let earned = Msg::OutOf { done: stars.earned_at(stop), count: Stars::max_at(stop) };
    let count = if is_open { earned } else { Msg::verbatim(stop.stars_to_unlock) };
    let count = fitted_line(count, font_size::TINY, palette.text);
    let beside_star = line.expand2(vec2(2.0, 0.0)).with_min_x(line.left() + 11.0);
    let written = count.show(ui, beside_star, Align2::CENTER_CENTER);
    paint_star(painter, Pos2::new(written.left() - 6.5, line.center().y), 5.5, is_open);
}
