//! The journey's stars, and the mosaic that they fill.

use std::f32::consts::TAU;

use bevy_egui::egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};

use super::award::{GOLD, land, play_impact};
use super::{fitted_text::fitted_line, reading_direction::ReadingDirection, style::palette};
use crate::app::shared::theme::tokens::{corner_radius, duration, font_size};
use crate::journey;
use crate::progress::Stars;
use crate::view::Msg;

pub(super) const OLD_GOLD: Color32 = Color32::from_rgb(0x8a, 0x5f, 0x10);
/// The mosaic's colours, from its middle outwards.
const TILE_COLOURS: [Color32; 5] = [
    GOLD,
    Color32::from_rgb(0xc8, 0x45, 0x2f),
    Color32::from_rgb(0xff, 0xfa, 0xea),
    Color32::from_rgb(0x24, 0xa0, 0x94),
    Color32::from_rgb(0x3b, 0x72, 0xc4),
];

/// A corner of a five-pointed star of radius 1, counted clockwise from the top.
pub(super) fn star_corner(index: u32) -> Vec2 {
    let reach = if index.is_multiple_of(2) { 1.0 } else { 0.47 };
    reach * Vec2::angled(TAU * (index as f32 / 10.0 - 0.25))
}

pub fn paint_star(painter: &Painter, centre: Pos2, radius: f32, is_earned: bool) {
    let palette = palette(painter.ctx());
    let (fill, edge) =
        if is_earned { (GOLD, OLD_GOLD) } else { (palette.panel, palette.soft_text) };
    let corners: Vec<Pos2> = (0..10).map(|index| centre + radius * star_corner(index)).collect();
    let mut face = Mesh::default();
    corners.iter().chain([&centre]).for_each(|&at| face.colored_vertex(at, fill));
    (0..10).for_each(|index| face.add_triangle(10, index, (index + 1) % 10));
    painter.add(face);
    painter.add(Shape::closed_line(corners, Stroke::new(1.0, edge)));
}

/// A star and a count, at the end of `rect`. Returns the width that both have taken.
pub fn star_count(ui: &Ui, rect: Rect, words: Msg) -> f32 {
    let words = fitted_line(words, font_size::BODY, palette(ui).text);
    let written = words.show(ui, rect, Align2::RIGHT_CENTER);
    paint_star(ui.painter(), ReadingDirection::of(ui).start_of(written, -13.0), 9.0, true);
    written.width() + 22.0
}

/// An earned star that began to fall `age` seconds ago, after `earlier` others.
pub(super) fn land_star(ui: &Ui, age: f32, centre: Pos2, radius: f32, earlier: usize) {
    play_impact(ui, age, centre, earlier);
    land(ui, age, centre, radius, &|| paint_star(ui.painter(), centre, radius, true));
}

/// An encounter's three stars, in a row. The earned ones land in turn.
pub fn paint_stars(ui: &Ui, age: f32, centre: Pos2, radius: f32, earned: [bool; 3]) {
    let places = Vec::from_iter(ReadingDirection::of(ui).row(centre, 2.15 * radius, earned.len()));
    for (&place, is_earned) in places.iter().zip(earned) {
        if !is_earned || age.is_finite() {
            paint_star(ui.painter(), place, radius, false);
        }
    }
    let earned_places = places.iter().zip(earned).filter(|&(_, is_earned)| is_earned);
    for (earlier, (&place, _)) in earned_places.enumerate() {
        land_star(ui, age - earlier as f32 * duration::AWARD_INTERVAL, place, radius, earlier);
    }
}

/// A row for each stop, and a tile for each of its stars.
pub fn mosaic(stars: &Stars) -> Vec<Vec<bool>> {
    let row = |stop: &journey::Stop| {
        stop.opponents.iter().flat_map(|it| stars.for_opponent(it)).collect()
    };
    journey::stops().iter().map(row).collect()
}

pub fn paint_mosaic(painter: &Painter, rect: Rect, rows: &[Vec<bool>]) {
    let count = vec2(rows.iter().map(Vec::len).max().unwrap_or(1) as f32, rows.len() as f32);
    let pitch = (rect.size() / count).min_elem();
    let panel = palette(painter.ctx()).panel;
    let backing = Rect::from_center_size(rect.center(), pitch * count).expand(1.5);
    painter.rect_filled(backing, corner_radius::BAR, panel);
    for (y, row) in rows.iter().enumerate() {
        for (x, &is_earned) in row.iter().enumerate() {
            let offset = vec2(x as f32 + 0.5, y as f32 + 0.5) - count / 2.0;
            let tile_colour =
                TILE_COLOURS[(offset.x.abs() + offset.y.abs() - 1.0) as usize % TILE_COLOURS.len()];
            let tile =
                Rect::from_center_size(rect.center() + pitch * offset, Vec2::splat(0.86 * pitch));
            // The pattern shows faintly from the start, to be filled in.
            let colour =
                if is_earned { tile_colour } else { panel.lerp_to_gamma(tile_colour, 0.22) };
            painter.rect_filled(tile, 0.14 * pitch, colour);
        }
    }
    // Without any earned tile, the mosaic alone would look disabled.
    if !rows.concat().contains(&true) {
        paint_star(painter, rect.center(), 0.42 * pitch * count.y, true);
    }
}
