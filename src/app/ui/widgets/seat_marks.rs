//! What is drawn on a player's seat: the turn highlight and a speech bubble.

use bevy_egui::egui::{Align2, Rect, Shape, Stroke, StrokeKind, Ui, vec2};

use super::{fitted_text::fitted_line, reading_direction::ReadingDirection, style::palette};
use crate::app::shared::theme::tokens::{corner_radius, font_size};
use crate::view::Msg;

pub fn paint_highlight(ui: &Ui, rect: Rect) {
    let painter = ui.painter();
    let light = palette(ui).on_ground.accent;
    painter.rect_filled(rect, corner_radius::CONTROL + 2, light.gamma_multiply(0.12));
    for (width, strength) in [(7.0, 0.1), (4.0, 0.16), (2.0, 1.0)] {
        let stroke = (width, light.gamma_multiply(strength));
        painter.rect_stroke(rect, corner_radius::CONTROL + 2, stroke, StrokeKind::Inside);
    }
}

/// The tail points towards the medallion, at the start of the line.
pub fn speech_bubble(ui: &Ui, words: Msg, rect: Rect) {
    let palette = palette(ui);
    let direction = ReadingDirection::of(ui);
    let tail = [(0.0, 5.0), (-9.0, -5.0), (0.0, -5.0)]
        .map(|(x, y)| direction.start_of(rect, 2.0) + direction.offset(x, y));
    ui.painter().add(Shape::convex_polygon(tail.into(), palette.white_piece, Stroke::NONE));
    ui.painter().rect_filled(rect, corner_radius::CONTROL, palette.white_piece);
    let text = fitted_line(words, font_size::DETAIL, palette.black_piece);
    text.show(ui, rect.shrink2(vec2(6.0, 0.0)), Align2::CENTER_CENTER);
}
