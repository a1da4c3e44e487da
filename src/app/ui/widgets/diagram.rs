//! A small picture of a position.

use bevy_egui::egui::{Painter, Pos2, Rect, Stroke, Vec2, vec2};

use super::{piece::paint_piece, style::palette, textures};
use crate::rules::{Board, Hop, Point, PointSet, Position, Side};
use crate::view::Orientation;

const PIECE_RADIUS: f32 = 0.35;

pub struct Diagram {
    orientation: Orientation,
    centre: Pos2,
    spacing: f32,
}

impl Diagram {
    /// The largest diagram that fits in `rect`, with the board on its side if that is clearly
    /// larger.
    pub fn within(rect: Rect, board: Board, viewpoint: Side) -> Self {
        let [upright, turned] = [false, true].map(|is_rotated| {
            let orientation = Orientation { board, viewpoint, is_rotated };
            let spacing = (rect.size() / Vec2::from(orientation.half_size())).min_elem() / 2.0;
            Self { orientation, centre: rect.center(), spacing }
        });
        if turned.spacing > 1.2 * upright.spacing { turned } else { upright }
    }

    pub fn paint(&self, painter: &Painter, position: &Position) {
        self.paint_board(painter);
        self.paint_pieces(painter, position, position.occupied());
    }

    /// Paints a chain after `played` hops. A fraction is a hop in progress.
    pub fn paint_chain(&self, painter: &Painter, before: &Position, hops: &[Hop], played: f32) {
        let Some(origin) = hops.first().map(Hop::from) else { return self.paint(painter, before) };
        let victims: PointSet = hops.iter().filter_map(|hop| Some(hop.victim()?.0)).collect();
        self.paint_board(painter);
        self.paint_pieces(painter, before, before.occupied() - victims - PointSet::from(origin));
        let mut mover = self.at(origin);
        for (index, hop) in hops.iter().enumerate() {
            let share = (played - index as f32).clamp(0.0, 1.0);
            if let Some((point, piece)) = hop.victim() {
                let opacity = 1.0 - 1.2 * (share - 0.5).max(0.0);
                paint_piece(painter, self.at(point), PIECE_RADIUS * self.spacing, piece, opacity);
            }
            if share > 0.0 {
                mover = self.at(hop.from()).lerp(self.at(hop.to()), share);
                painter.line_segment([self.at(hop.from()), mover], self.trail(painter));
            }
        }
        if let Some(piece) = before.piece_at(origin) {
            paint_piece(painter, mover, 1.1 * PIECE_RADIUS * self.spacing, piece, 1.0);
        }
    }

    pub fn paint_hop(&self, painter: &Painter, hop: &Hop) {
        let from = self.at(hop.from());
        let to = self.at(hop.to());
        let stroke = self.trail(painter);
        let back = (from - to).normalized() * 0.28 * self.spacing;
        painter.line_segment([from - back, to], stroke);
        let across = back.rot90() * 0.6;
        painter.line(vec![to + back + across, to, to + back - across], stroke);
    }

    /// A jump that was not made, and a ring round the piece that should have made it.
    pub fn paint_miss(&self, painter: &Painter, hop: &Hop) {
        self.paint_hop(painter, hop);
        let ring = Stroke { color: palette(painter.ctx()).danger, ..self.trail(painter) };
        painter.circle_stroke(self.at(hop.from()), 1.3 * PIECE_RADIUS * self.spacing, ring);
    }

    fn trail(&self, painter: &Painter) -> Stroke {
        Stroke::new((self.spacing / 7.0).clamp(1.8, 3.0), palette(painter.ctx()).choice)
    }

    pub(super) fn paint_board(&self, painter: &Painter) {
        textures::paint_board(painter, self.orientation, self.centre, self.spacing);
    }

    fn paint_pieces(&self, painter: &Painter, position: &Position, points: PointSet) {
        for (point, piece) in points.into_iter().filter_map(|it| Some((it, position.piece_at(it)?)))
        {
            paint_piece(painter, self.at(point), PIECE_RADIUS * self.spacing, piece, 1.0);
        }
    }

    fn at(&self, point: Point) -> Pos2 {
        let [x, y] = self.orientation.position_of(point);
        self.centre + vec2(x, -y) * self.spacing
    }
}
