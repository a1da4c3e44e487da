//! A piece in miniature.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use super::style::palette;
use super::textures::{baked_texture, paint_from_atlas};
use crate::app::board::BakedImageKey;
use crate::rules::{Piece, Side};

const GOLD: Color32 = Color32::from_rgb(0xe2, 0xb9, 0x62);
const BRONZE: Color32 = Color32::from_rgb(0x7a, 0x52, 0x14);
/// Below this radius in pixels, the piece's texture would be a blur.
const MIN_TEXTURED_RADIUS: f32 = 5.0;

/// `opacity` fades a piece that is being captured.
pub fn paint_piece(painter: &Painter, centre: Pos2, radius: f32, piece: Piece, opacity: f32) {
    let mut painter = painter.clone();
    painter.multiply_opacity(opacity);
    paint_piece_shadow(&painter, centre, radius);
    if radius * painter.pixels_per_point() >= MIN_TEXTURED_RADIUS
        && let Some(atlas) = baked_texture(painter.ctx(), BakedImageKey::Atlas)
    {
        return paint_from_atlas(&painter, atlas, centre, radius, piece);
    }
    paint_disc(&painter, centre, radius, piece.side());
    if piece.is_king() {
        painter.circle_filled(centre, 0.5 * radius, inlay_colour(piece.side()));
    }
}

pub fn paint_piece_shadow(painter: &Painter, centre: Pos2, radius: f32) {
    let shadow = centre + vec2(0.06, 0.14) * radius;
    painter.circle_filled(shadow, 0.98 * radius, Color32::from_black_alpha(80));
}

/// A piece without its texture.
pub fn paint_disc(painter: &Painter, centre: Pos2, radius: f32, side: Side) {
    let palette = palette(painter.ctx());
    let fill = if side == Side::White { palette.white_piece } else { palette.black_piece };
    painter.circle(centre, radius, fill, ((radius / 10.0).min(1.0), outline_colour(fill)));
    if radius >= MIN_TEXTURED_RADIUS {
        let ring = fill.lerp_to_gamma(outline_colour(fill), 0.5);
        painter.circle_stroke(centre, 0.78 * radius, (radius / 14.0, ring));
    }
}

pub fn paint_rosette(painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
    for petal in 0..8 {
        let along = radius * Vec2::angled(TAU * petal as f32 / 8.0);
        let across = 0.16 * along.rot90();
        let corners = [0.18 * along, 0.65 * along + across, along, 0.65 * along - across];
        let corners = corners.map(|corner| centre + corner).into();
        painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    }
}

/// A colour that contrasts with this side's pieces.
pub fn inlay_colour(side: Side) -> Color32 {
    if side == Side::White { BRONZE } else { GOLD }
}

fn outline_colour(fill: Color32) -> Color32 {
    fill.lerp_to_gamma(Color32::from_rgb(0x8c, 0x7a, 0x5e), 0.65)
}
