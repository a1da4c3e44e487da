//! What is drawn on a player's seat: the turn highlight and a speech bubble.

use bevy_egui::egui::{
    Align2, Color32, Id, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, emath::easing, lerp, pos2, vec2,
};

use super::paint_transform::{PaintSpan, PaintTransform, progress, seconds_since};
use super::style::reduced_motion;
use super::{fitted_text::fitted_line, reading_direction::ReadingDirection, style::palette};
use crate::app::shared::theme::tokens::{corner_radius, duration, font_size};
use crate::view::Msg;

const BUBBLE: Color32 = Color32::from_rgb(0xff, 0xf8, 0xe8);
const BUBBLE_INK: Color32 = Color32::from_rgb(0x22, 0x19, 0x1a);

pub fn paint_highlight(ui: &Ui, rect: Rect) {
    let painter = ui.painter();
    let light = palette(ui).on_ground.accent;
    painter.rect_filled(rect, corner_radius::CONTROL + 2, light.gamma_multiply(0.12));
    for (width, strength) in [(7.0, 0.1), (4.0, 0.16), (2.0, 1.0)] {
        let stroke = (width, light.gamma_multiply(strength));
        painter.rect_stroke(rect, corner_radius::CONTROL + 2, stroke, StrokeKind::Inside);
    }
}

/// A new remark grows out of the emblem at `speaker`, which is above it or at the start of the line.
pub fn speech_bubble(ui: &Ui, words: Msg, speaker: Pos2, rect: Rect) {
    let id = Id::new("remark");
    let now = ui.input(|input| input.time);
    let last = ui.data(|data| data.get_temp::<(Msg, f64)>(id));
    let since = last.filter(|(said, _)| *said == words).map_or(now, |(_, since)| since);
    ui.data_mut(|data| data.insert_temp(id, (words.clone(), since)));

    let span = PaintSpan::begin(ui, ui.layer_id());
    let direction = ReadingDirection::of(ui);
    let tail = if rect.x_range().contains(speaker.x) {
        [(-3.0, 2.0), (0.0, -8.0), (8.0, 2.0)].map(|(x, y)| pos2(speaker.x + x, rect.top() + y))
    } else {
        [(0.0, 5.0), (-11.0, -6.0), (0.0, -5.0)]
            .map(|(x, y)| direction.start_of(rect, 2.0) + direction.offset(x, y))
    };
    let outline = Stroke::new(1.0, BUBBLE_INK.gamma_multiply(0.5));
    ui.painter().add(Shape::convex_polygon(tail.into(), BUBBLE, outline));
    ui.painter().rect(rect, corner_radius::CONTROL, BUBBLE, outline, StrokeKind::Outside);
    ui.painter().add(Shape::convex_polygon(tail.into(), BUBBLE, Stroke::NONE));
    let text = fitted_line(words, font_size::DETAIL, BUBBLE_INK);
    text.show(ui, rect.shrink2(vec2(6.0, 0.0)), Align2::CENTER_CENTER);
    if !reduced_motion(ui) {
        let grown = easing::cubic_out(progress(ui, seconds_since(ui, since), duration::PAGE));
        span.apply(ui, PaintTransform::scaled(lerp(0.2..=1.0, grown), speaker));
    }
}
