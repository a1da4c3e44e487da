//! Pictures of tables and of sets of pieces.

use bevy_egui::egui::epaint::RectShape;
use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::piece::paint_piece_shadow;
use super::style::palette;
use super::textures::{WHOLE_TEXTURE, baked_texture, paint_from_atlas};
use crate::app::board::{BakedImageKey, previews::TABLE_HALF_SIZE};
use crate::app::shared::layout::PIECE_RADIUS;
use crate::app::shared::theme::tokens::corner_radius;
use crate::progress::{Prize, Table};
use crate::rules::{Piece, Position, Preset, Side};
use crate::theme::{PieceSet, Theme};
use crate::view::Orientation;

/// The table, set for a game. Until it has been baked, a sketch takes its place.
pub fn paint_table(painter: &Painter, rect: Rect, table: Table) {
    let size = 2.0 * Vec2::from(TABLE_HALF_SIZE.to_array());
    let spacing = (rect.size() / size).min_elem();
    let rect = Rect::from_center_size(rect.center(), spacing * size);
    let key = BakedImageKey::of_prize(Prize::Table(table.theme));
    let Some(texture) = baked_texture(painter.ctx(), key) else {
        return paint_swatch(painter, rect, table.theme);
    };
    let picture = RectShape::filled(rect, corner_radius::GRAPH, Color32::WHITE);
    painter.add(picture.with_texture(texture, WHOLE_TEXTURE));
    let start = Position::start(Preset::Dama.rules());
    for point in start.occupied() {
        let Some(piece) = start.piece_at(point) else { continue };
        let [x, y] = Orientation::upright(start.board()).position_of(point);
        let centre = rect.center() + spacing * vec2(x, -y);
        paint_piece_of(painter, table.pieces, centre, PIECE_RADIUS * spacing, piece);
    }
}

/// A man and a king of each side, on a strip of the colour of their own board.
pub fn paint_pieces(painter: &Painter, rect: Rect, set: PieceSet) {
    let pitch = (rect.size() / vec2(4.2, 1.3)).min_elem();
    let strip = Rect::from_center_size(rect.center(), pitch * vec2(4.2, 1.3));
    painter.rect_filled(strip, corner_radius::GRAPH, set.theme.palette.field);
    let pieces = [
        Piece::man(Side::White),
        Piece::king(Side::White),
        Piece::king(Side::Black),
        Piece::man(Side::Black),
    ];
    for (index, piece) in pieces.into_iter().enumerate() {
        let centre = rect.center() + vec2(pitch * (index as f32 - 1.5), 0.0);
        paint_piece_of(painter, set, centre, 0.42 * pitch, piece);
    }
}

/// A set that has not been baked, because it is still to be won, shows as plain discs.
fn paint_piece_of(painter: &Painter, set: PieceSet, centre: Pos2, radius: f32, piece: Piece) {
    paint_piece_shadow(painter, centre, radius);
    match baked_texture(painter.ctx(), BakedImageKey::of_prize(Prize::Pieces(set))) {
        Some(atlas) => paint_from_atlas(painter, atlas, centre, radius, piece),
        None => {
            _ = painter.circle_filled(centre, radius, set.measured_colours()[piece.side() as usize])
        }
    }
}

/// A sketch of a theme's ground, board and pieces, which needs none of its shaders.
pub fn paint_swatch(painter: &Painter, rect: Rect, theme: &Theme) {
    let colours = &theme.palette;
    let unit = rect.size().min_elem();
    let edge = Stroke::new(1.0, palette(painter.ctx()).border);
    painter.rect(rect, 5, colours.ground, edge, StrokeKind::Inside);
    let board = Rect::from_center_size(rect.center(), Vec2::splat(0.8 * unit));
    let rounding = if theme.has_frame { 0.03 } else { 0.2 };
    painter.rect_filled(board, rounding * unit, colours.field);
    let reach = Vec2::splat(0.25 * unit);
    let at = |x: i8, y: i8| board.center() + vec2(x.into(), y.into()) * reach;
    for (x, y) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
        painter.line_segment([at(x, y), at(-x, -y)], (1.0, colours.lines));
    }
    let square = Rect::from_two_pos(at(-1, -1), at(1, 1));
    painter.rect_stroke(square, 0, (1.0, colours.lines), StrokeKind::Middle);
    for (fill, y) in [(colours.white_piece, 1), (colours.black_piece, -1)] {
        for place in [at(-1, y), at(0, y), at(1, y), at(y, 0)] {
            painter.circle(place, 0.09 * unit, fill, (0.5, colours.black_piece));
        }
    }
}
