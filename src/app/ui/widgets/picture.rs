//! What a button or a card can show beside its words.

use bevy_egui::egui::{Color32, Painter, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::{
    diagram::Diagram, icons::Icon, medallion::Medallion, motif::paint_star, piece::paint_piece,
    style::palette,
};
use crate::{
    app::shared::theme::palette_of,
    rules::{Directions, FarRow, Piece, Position, RuleSet, Side},
    store::Theme,
};

#[derive(Clone)]
pub enum Picture {
    /// With the side at the bottom.
    Position(Box<Position>, Side),
    /// The start. Games that share a board are told apart by a sign in the corner.
    Rules(RuleSet),
    Medallion(Medallion),
    Piece(Piece),
    /// In a star.
    Icon(Icon),
    Swatch(Theme),
    TwoPieces,
    Jump,
    Shelf,
    Swatches,
}

impl Picture {
    /// From the side that has the move.
    pub fn of(position: &Position) -> Self {
        Self::Position((*position).into(), position.side_to_move())
    }

    pub fn paint(&self, ui: &Ui, rect: Rect) {
        let (painter, palette, centre) = (ui.painter(), palette(ui.ctx()), rect.center());
        let radius = rect.size().min_elem() / 2.0;
        let man = |side, offset: Vec2, size: f32| {
            paint_piece(painter, centre + offset * radius, size * radius, Piece::man(side), 1.0);
        };
        match *self {
            Self::Position(ref position, viewpoint) => {
                Diagram::within(rect, position.board(), viewpoint).paint(painter, position);
            }
            Self::Rules(rules) => paint_rules(painter, rect, rules),
            Self::Medallion(medallion) => medallion.paint(painter, centre, radius),
            Self::Piece(piece) => paint_piece(painter, centre, radius, piece, 1.0),
            Self::Icon(icon) => {
                paint_star(painter, centre, radius, palette.accent);
                paint_star(painter, centre, radius - 1.6, palette.panel);
                icon.paint_sized(painter, centre, 0.85 * radius, palette.accent);
            }
            Self::Swatch(theme) => paint_swatch(painter, rect, theme),
            Self::TwoPieces => {
                man(Side::Black, vec2(0.42, -0.2), 0.62);
                man(Side::White, vec2(-0.42, 0.2), 0.62);
            }
            Self::Jump => {
                let stroke = Stroke::new((radius / 14.0).max(1.8), palette.accent);
                let at = |x: f32, y: f32| centre + vec2(x, y) * radius;
                let arc = (-8..=8).map(|step| step as f32 / 10.0).map(|x| at(x, x * x - 0.75));
                painter.line(arc.collect(), stroke);
                painter.line(vec![at(0.55, -0.2), at(0.8, -0.11), at(0.86, -0.38)], stroke);
                painter.circle_stroke(at(0.86, 0.4), 0.24 * radius, stroke);
                man(Side::White, vec2(-0.86, 0.4), 0.38);
                man(Side::Black, vec2(0.0, 0.4), 0.38);
            }
            Self::Shelf => {
                paint_shelf(painter, Rect::from_center_size(centre, Vec2::splat(1.8 * radius)))
            }
            Self::Swatches => {
                for (theme, step) in
                    [(Theme::Plain, 1.0), (Theme::Comoros, 0.0), (Theme::Andalus, -1.0)]
                {
                    let middle = centre + vec2(0.5, -0.28) * radius * step;
                    paint_swatch(
                        painter,
                        Rect::from_center_size(middle, Vec2::splat(1.25 * radius)),
                        theme,
                    );
                }
            }
        }
    }
}

fn paint_rules(painter: &Painter, rect: Rect, rules: RuleSet) {
    Diagram::within(rect, rules.board(), Side::White).paint(painter, &Position::start(rules));
    let sign = match (rules.far_row(), rules.steps()) {
        (FarRow::Crown, _) => Icon::Crown,
        (_, Directions::Forward) => Icon::Up,
        _ => return,
    };
    let palette = palette(painter.ctx());
    let corner = rect.center() + vec2(1.0, -1.0) * (rect.size().min_elem() / 2.0 - 6.0);
    painter.circle_filled(corner, 9.0, palette.accent);
    sign.paint_sized(painter, corner, 13.0, palette.on_accent);
}

/// A theme's ground, board and pieces.
fn paint_swatch(painter: &Painter, rect: Rect, theme: Theme) {
    let (colours, unit) = (palette_of(theme), rect.size().min_elem());
    let edge = Stroke::new(1.0, palette(painter.ctx()).border);
    painter.rect(rect, 5, colours.ground, edge, StrokeKind::Inside);
    let board = rect.shrink(0.14 * unit);
    painter.rect_filled(board, 3, colours.field);
    painter.hline(board.x_range().shrink(0.1 * unit), board.center().y, (1.0, colours.lines));
    for (fill, way) in [(colours.white_piece, -1.0), (colours.black_piece, 1.0)] {
        let centre = board.center() + vec2(0.24 * way * board.width(), 0.0);
        let radius = (0.19 * board.width()).min(0.26 * unit);
        painter.circle(centre, radius, fill, (0.6, colours.black_piece));
    }
}

/// Books, in the colours of the board and its pieces.
fn paint_shelf(painter: &Painter, rect: Rect) {
    let palette = palette(painter.ctx());
    let spines = [
        (palette.field, 0.0),
        (palette.white_piece, 0.2),
        (palette.accent, 0.06),
        (palette.black_piece, 0.14),
    ];
    for (index, (colour, shortfall)) in spines.into_iter().enumerate() {
        let left = index as f32 / 4.0;
        let book = Rect::from_min_max(
            rect.lerp_inside(vec2(left, shortfall)),
            rect.lerp_inside(vec2(left + 0.22, 1.0)),
        );
        let band = colour.lerp_to_gamma(Color32::from_rgb(0x8c, 0x7a, 0x5e), 0.7);
        painter.rect(book, 2, colour, (1.0, band), StrokeKind::Inside);
        for height in [0.18, 0.82] {
            painter.hline(book.x_range(), book.top() + height * book.height(), (1.5, band));
        }
    }
}
