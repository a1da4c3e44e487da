//! Drawings of the engine's evaluation: a bar for one position, and a graph for a game.

use bevy_egui::egui::{Mesh, Pos2, Rect, Sense, StrokeKind, Ui, pos2};

use super::{reading_direction::ReadingDirection, style::palette};
use crate::app::shared::theme::tokens::corner_radius;
use crate::engine::{analysis::BestLine, value::CLEAR_LEAD};
use crate::game::{BoardActivity, activity::Review};
use crate::rules::Side;

/// The white part of the bar shows White's chances.
pub fn evaluation_bar(ui: &Ui, best: Option<&BestLine>, rect: Rect) {
    let palette = palette(ui);
    let share =
        0.5 + 0.5 * best.map_or(0, |line| line.value.clamped_lead()) as f32 / CLEAR_LEAD as f32;
    ui.painter().rect_filled(rect, corner_radius::BAR, palette.black_piece);
    let (white, _) = rect.split_left_right_at_fraction(share);
    ui.painter().rect_filled(white, corner_radius::BAR, palette.white_piece);
    let outline = (1.0, palette.soft_text);
    ui.painter().rect_stroke(rect, corner_radius::BAR, outline, StrokeKind::Outside);
}

/// Returns the number of turns played at the place that was clicked.
pub fn evaluation_graph(ui: &mut Ui, review: &Review, rect: Rect) -> Option<usize> {
    let game = review.game();
    let palette = palette(ui);
    let response = ui.interact(rect, ui.id().with("graph"), Sense::CLICK);
    let painter = ui.painter();
    let plot = rect.shrink(7.0);
    let turns = game.history().len().max(1) as f32;
    let direction = ReadingDirection::of(ui);
    let x = |turns_played: usize| {
        direction.start_of(plot, plot.width() * turns_played as f32 / turns).x
    };
    let point = |(turns_played, lead): (usize, i32)| {
        let rise = lead as f32 / CLEAR_LEAD as f32 * plot.height() / 2.0;
        pos2(x(turns_played), plot.center().y - rise)
    };
    painter.rect_filled(rect, corner_radius::GRAPH, palette.sunken());
    painter.hline(plot.x_range(), plot.center().y, (1.0, palette.border));
    let cursor =
        x(game.history().len().min(review.highlighted_turn().max(review.turns_shown() + 1)));
    painter.vline(cursor, rect.y_range(), (1.5, palette.accent));
    let curve: Vec<Pos2> = [0].into_iter().chain(review.leads()).enumerate().map(point).collect();
    let mut lead = Mesh::default();
    for (index, &at) in (0..).step_by(2).zip(&curve) {
        let colour = if at.y < plot.center().y { palette.accent } else { palette.alert };
        lead.colored_vertex(at, colour.gamma_multiply(0.6));
        lead.colored_vertex(pos2(at.x, plot.center().y), colour.gamma_multiply(0.1));
        if index > 0 {
            lead.add_triangle(index - 2, index - 1, index);
            lead.add_triangle(index - 1, index, index + 1);
        }
    }
    painter.add(lead);
    for pair in curve.windows(2) {
        painter.line_segment([pair[0], pair[1]], (1.8, palette.text));
    }
    for side in Side::BOTH {
        let colour = if side == review.side() { palette.alert } else { palette.soft_text };
        for index in review.mistakes_of(side) {
            painter.circle_filled(curve[index + 1], 3.0, colour);
            if review.verdicts()[index].is_turning_point() {
                painter.circle_stroke(curve[index + 1], 6.0, (1.5, colour));
            }
        }
    }
    if !response.clicked() {
        return None;
    }
    let at = response.interact_pointer_pos()?;
    Some(((at.x - x(0)) / (x(1) - x(0))) as usize)
}
