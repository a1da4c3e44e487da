//! Cards and dividers, decorated with the theme's ornament: stars, waves or dots.

use std::f32::consts::TAU;

use bevy_egui::egui::{
    Color32, Mesh, Painter, Pos2, Rangef, Rect, Shadow, Shape, Stroke, StrokeKind, Vec2, pos2, vec2,
};

use super::style::{palette, theme};
use crate::app::shared::theme::tokens::{corner_radius, stroke_width};
use crate::theme::Ornament;

/// An eight-pointed star, made of two squares.
pub fn paint_octagram(painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
    for first in [0, 1] {
        let corner = |index: i32| centre + radius * Vec2::angled(TAU * index as f32 / 8.0);
        let corners = [0, 2, 4, 6].map(|index| corner(index + first));
        painter.add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
    }
}

/// A horizontal line with the theme's ornament in its middle.
pub fn paint_divider(painter: &Painter, across: Rangef, y: f32) {
    let palette = palette(painter.ctx());
    let middle = across.center();
    let faint = Stroke::new(1.0, palette.accent.gamma_multiply(0.35));
    painter.hline(across.min..=middle - 30.0, y, faint);
    painter.hline(middle + 30.0..=across.max, y, faint);
    for (offset, radius) in [(-17.0, 3.2), (0.0, 5.5), (17.0, 3.2)] {
        paint_ornament(painter, pos2(middle + offset, y), radius, palette.accent);
    }
}

/// A card with a border, and the theme's ornament in each corner.
pub fn paint_card(painter: &Painter, rect: Rect) {
    let palette = palette(painter.ctx());
    let shadow =
        Shadow { offset: [0, 3], blur: 10, spread: 0, color: Color32::from_black_alpha(70) };
    painter.add(shadow.as_shape(rect, corner_radius::CARD));
    let border = palette.card_border();
    let outline = (stroke_width::BORDER, border);
    painter.rect(rect, corner_radius::CARD, palette.panel, outline, StrokeKind::Inside);
    let inner = rect.shrink(8.0);
    for corner in [inner.left_top(), inner.right_top(), inner.left_bottom(), inner.right_bottom()] {
        paint_ornament(painter, corner, 3.0, border);
    }
}

/// Decorates a card with light from above, a bright border and a crest.
pub fn paint_victory_glow(painter: &Painter, rect: Rect) {
    let palette = palette(painter.ctx());
    let inner = rect.shrink(4.0);
    let mut light = Mesh::default();
    let glow = palette.panel.lerp_to_gamma(palette.frame_light, 0.3);
    light.colored_vertex(inner.center_top(), glow);
    for step in 0..=16 {
        let way = Vec2::angled(TAU * step as f32 / 32.0) * vec2(0.46, 0.9);
        light.colored_vertex(inner.center_top() + way * inner.size(), palette.panel);
    }
    (1..=16).for_each(|step| light.add_triangle(0, step, step + 1));
    painter.add(light);
    painter.rect_stroke(rect, corner_radius::CARD, (2.5, palette.accent), StrokeKind::Inside);
    for (offset, radius) in [(-22.0, 5.0), (0.0, 8.0), (22.0, 5.0)] {
        paint_octagram(painter, rect.center_top() + vec2(offset, 1.0), radius, palette.accent);
    }
}

/// A card that is open at `window`, so that the board shows through, and filled at `footer`.
pub fn paint_open_card(painter: &Painter, window: Rect, footer: Rect) {
    let palette = palette(painter.ctx());
    painter.rect_filled(footer, corner_radius::CARD, palette.panel);
    painter.rect_filled(footer.with_max_y(footer.center().y), 0, palette.panel);
    for stroke in [(4.0, palette.panel), (stroke_width::BORDER, palette.card_border())] {
        painter.rect_stroke(window.union(footer), corner_radius::CARD, stroke, StrokeKind::Inside);
    }
}

fn paint_ornament(painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
    match theme(painter.ctx()).ornament {
        Ornament::Star => paint_octagram(painter, centre, radius, colour),
        Ornament::Wave => {
            let crest = |step: i32| vec2(step as f32 / 4.5, 0.4 * (TAU * step as f32 / 8.0).sin());
            let wave = (-6..=6).map(|step| centre + radius * crest(step));
            painter.line(wave.collect(), (1.3, colour));
        }
        Ornament::Dot => _ = painter.circle_filled(centre, 0.6 * radius, colour),
    }
}
