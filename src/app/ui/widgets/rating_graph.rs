//! A graph of the player's rating over recent games, with the levels as grid lines.

use bevy_egui::egui::{Align2, Pos2, Rect, Ui, pos2};

use super::style::{palette, text_scale};
use super::{fitted_text::fitted_line, reading_direction::ReadingDirection, rows::allocate_row};
use crate::app::shared::theme::tokens::{corner_radius, font_size};
use crate::progress::Rating;
use crate::record::{GameId, Level};
use crate::view::Msg;

const MAX_GAMES: usize = 60;
/// Rating points above and below the curve, so that a level is always in view.
const MARGIN: i32 = 110;

pub fn rating_graph(ui: &mut Ui, history: &[(GameId, Rating)]) {
    let ratings = [Rating::default()].into_iter().chain(history.iter().map(|&(_, it)| it));
    let points: Vec<i32> =
        ratings.map(Rating::points).skip(history.len().saturating_sub(MAX_GAMES)).collect();
    let palette = palette(ui);
    let scale = text_scale(ui);
    let rect = allocate_row(ui, 110.0 * scale);
    let direction = ReadingDirection::of(ui);
    let (names, plot) = direction.split(rect.shrink(9.0), 80.0 * scale - 9.0);
    let low = points.iter().min().map_or(0, |least| least - MARGIN);
    let high = points.iter().max().map_or(1, |most| most + MARGIN);
    let y =
        |points: i32| plot.bottom() - plot.height() * (points - low) as f32 / (high - low) as f32;
    ui.painter().rect_filled(rect, corner_radius::GRAPH, palette.sunken());
    let mut last_named = f32::MAX;
    for level in Level::all() {
        let y = y(Rating::points_of(level.into()));
        if plot.y_range().contains(y) && last_named - y > 17.0 * scale {
            last_named = y;
            ui.painter().hline(plot.x_range(), y, (1.0, palette.border));
            let place = Rect::from_x_y_ranges(names.x_range(), y - 9.0 * scale..=y + 9.0 * scale);
            let name = fitted_line(Msg::LevelName { level }, font_size::TINY, palette.soft_text);
            name.show(ui, place, Align2::LEFT_CENTER);
        }
    }
    let pitch = plot.width() / (points.len() - 1).max(1) as f32;
    let at = |(index, &points): (usize, &i32)| {
        pos2(direction.start_of(plot, pitch * index as f32).x, y(points))
    };
    let curve: Vec<Pos2> = points.iter().enumerate().map(at).collect();
    for pair in curve.windows(2) {
        ui.painter().line_segment([pair[0], pair[1]], (2.0, palette.accent));
    }
    curve.last().map(|&now| ui.painter().circle_filled(now, 4.0, palette.accent));
}
