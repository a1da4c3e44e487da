//! A small picture of a position.

use bevy_egui::egui::{Align2, FontId, Painter, Pos2, Rect, Stroke, Vec2, vec2};

use super::style::palette;
use crate::{
    rules::{Board, Hop, Point, Position, Side},
    view::Orientation,
};

const MAN: f32 = 0.34;
const MARGIN: f32 = 0.62;

pub struct Diagram {
    orientation: Orientation,
    centre: Pos2,
    spacing: f32,
}

impl Diagram {
    /// As large as fits in `rect`, with neighbours at most `widest` apart.
    pub fn within(rect: Rect, board: Board, widest: f32) -> Self {
        let spacing = (rect.size() / Self::units(board)).min_elem().min(widest);
        Self { orientation: Orientation::upright(board), centre: rect.center(), spacing }
    }

    /// Its width and height if neighbours are 1 apart.
    pub fn units(board: Board) -> Vec2 {
        let places = board.points().into_iter().map(|point| board.place(point).into());
        2.0 * places.fold(Vec2::ZERO, |most, place| most.max(place)) + Vec2::splat(2.0 * MARGIN)
    }

    pub fn paint(&self, painter: &Painter, position: &Position) {
        let (palette, rim) = (palette(painter.ctx()), (self.spacing / 16.0).min(1.0));
        let lines: Vec<_> =
            position.board().line_ends().map(|it| it.map(|end| self.at(end))).collect();
        // Broad strokes along the lines make a ground of the board's own shape.
        for &ends in &lines {
            painter.line_segment(ends, (2.0 * MARGIN * self.spacing, palette.field));
            for end in ends {
                painter.circle_filled(end, MARGIN * self.spacing, palette.field);
            }
        }
        for &ends in &lines {
            painter.line_segment(ends, (rim.max(0.7), palette.lines));
        }
        let colours = [palette.white_piece, palette.black_piece];
        for side in Side::BOTH {
            let (fill, ink) = (colours[side as usize], colours[side.opponent() as usize]);
            for point in position.pieces(side) {
                painter.circle(
                    self.at(point),
                    MAN * self.spacing,
                    fill,
                    (rim / 2.0, palette.black_piece),
                );
                if position.kings().contains(point) {
                    let font = FontId::proportional((0.45 * self.spacing).round());
                    painter.text(self.at(point), Align2::CENTER_CENTER, "K", font, ink);
                }
            }
        }
    }

    pub fn paint_hop(&self, painter: &Painter, hop: &Hop) {
        let (from, to) = (self.at(hop.from()), self.at(hop.to()));
        let back = (from - to).normalized() * 0.28 * self.spacing;
        let stroke = Stroke::new(2.5, palette(painter.ctx()).choice);
        painter.line_segment([from - back, to], stroke);
        painter
            .line(vec![to + back + back.rot90() * 0.6, to, to + back - back.rot90() * 0.6], stroke);
    }

    fn at(&self, point: Point) -> Pos2 {
        let [x, y] = self.orientation.spot(point);
        self.centre + vec2(x, -y) * self.spacing
    }
}
