//! The pictures that buttons and cards show beside their text.

use bevy_egui::egui::{Align2, Painter, Rect, Ui, Vec2, vec2};

use super::caravan_pictures::{paint_gift, paint_road, paint_square_illustration};
use super::diagram::Diagram;
use super::fitted_text::fitted_line;
use super::icons::Icon;
use super::medal::paint_medal;
use super::medallion::Medallion;
use super::ornament::paint_octagram;
use super::piece::paint_piece;
use super::prize_pictures::{paint_pieces, paint_swatch, paint_table};
use super::stars::{land_star, paint_mosaic, paint_stars};
use super::stop_marks::paint_vignette;
use super::style::palette;
use crate::app::shared::theme::tokens::font_size;
use crate::caravan::{Gift, Road};
use crate::journey::{Character, Opponent, Stop};
use crate::progress::{Feat, Table};
use crate::record::Level;
use crate::rules::{Directions, FarRow, Hop, Piece, Position, Preset, RuleSet, Side};
use crate::theme::{PieceSet, Theme};
use crate::view::Msg;

#[derive(Clone)]
pub enum Picture {
    /// A position, and the side that is at the bottom.
    Position(Box<Position>, Side),
    /// The starting position. A sign in the corner distinguishes games that share a board.
    Rules(RuleSet),
    /// A position, with arrows for a turn.
    FirstTurn(Box<Position>, Vec<Hop>),
    Medallion(Medallion),
    /// An opponent, with the stars that have been earned against them.
    Encounter(&'static Opponent, [bool; 3]),
    /// A stop's opponents, round a star.
    Champion(&'static Stop),
    /// A feat's medal, and whether the feat has been earned.
    Medal(Feat, bool),
    Mosaic(Vec<Vec<bool>>),
    /// A daily puzzle, and the length of the streak in days.
    Streak(Box<Position>, usize),
    Opponents,
    Piece(Piece),
    /// An icon inside an eight-pointed star.
    Icon(Icon),
    Swatch(&'static Theme),
    Table(Table),
    Pieces(PieceSet),
    Vignette(&'static Stop),
    /// Stands for a prize that is still to be won at this stop.
    LockedVignette(&'static Stop),
    Library,
    Caravan,
    Gift(&'static Gift),
    Road(Road),
}

impl Picture {
    /// A position, seen from the side to move.
    pub fn of(position: &Position) -> Self {
        Self::Position((*position).into(), position.side_to_move())
    }

    /// How many stars land in [`Self::paint_landing`].
    pub fn landing_stars(&self) -> usize {
        match self {
            Self::Encounter(_, stars) => stars.iter().filter(|&&is_earned| is_earned).count(),
            Self::Champion(_) => 1,
            _ => 0,
        }
    }

    pub fn paint(&self, ui: &Ui, rect: Rect) {
        self.paint_landing(ui, rect, f32::INFINITY);
    }

    /// The picture `age` seconds after its first star began to fall.
    pub fn paint_landing(&self, ui: &Ui, rect: Rect, age: f32) {
        let painter = ui.painter();
        let palette = palette(ui);
        let centre = rect.center();
        let radius = rect.size().min_elem() / 2.0;
        match *self {
            Self::Position(ref position, viewpoint) => {
                Diagram::within(rect, position.board(), viewpoint).paint(painter, position);
            }
            Self::FirstTurn(ref position, ref hops) => {
                let diagram = Diagram::within(rect, position.board(), position.side_to_move());
                diagram.paint(painter, position);
                hops.iter().for_each(|hop| diagram.paint_hop(painter, hop));
            }
            Self::Opponents => {
                // The three are wider than they are high.
                let radius = radius.min(rect.width() / 2.9);
                for (index, across, size) in [(1, -0.82, 0.6), (4, 0.82, 0.6), (7, 0.0, 0.92)] {
                    let Some(level) = Level::all().nth(index) else { continue };
                    let medallion = Medallion::of(Character::Level(level));
                    medallion.paint(painter, centre + vec2(across * radius, 0.0), size * radius);
                }
            }
            Self::Rules(rules) => paint_rules(painter, rect, rules),
            Self::Medallion(medallion) => medallion.paint(painter, centre, radius),
            Self::Encounter(opponent, stars) => {
                let radius = (rect.width() / 2.0).min(0.38 * rect.height());
                let medallion = Medallion::of(Character::Opponent(opponent));
                medallion.paint(painter, centre - vec2(0.0, 0.32 * radius), radius);
                paint_stars(ui, age, centre + vec2(0.0, radius), 0.33 * radius, stars);
            }
            Self::Champion(stop) => {
                let corners = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)];
                for (opponent, (x, y)) in stop.opponents.iter().zip(corners) {
                    let medallion = Medallion::of(Character::Opponent(opponent));
                    medallion.paint(painter, centre + 0.53 * radius * vec2(x, y), 0.47 * radius);
                }
                land_star(ui, age, centre, 0.4 * radius, 0);
            }
            Self::Medal(feat, is_earned) => paint_medal(painter, centre, radius, feat, is_earned),
            Self::Mosaic(ref rows) => paint_mosaic(painter, rect, rows),
            Self::Streak(ref position, 0) => Self::of(position).paint(ui, rect),
            Self::Streak(ref position, days) => {
                let width = (0.34 * rect.width()).min(48.0);
                let board = (2.0 * radius).min(rect.width() - width);
                let both = Rect::from_center_size(centre, vec2(board + width, rect.height()));
                let (left, right) = both.split_left_right_at_x(both.left() + board);
                Self::of(position).paint(ui, left);
                let flame = right.center() - vec2(0.0, 10.0);
                Icon::Flame.paint_sized(painter, flame, 19.0, palette.accent);
                let count = fitted_line(Msg::verbatim(days), font_size::BODY, palette.accent);
                count.show(ui, right.with_min_y(flame.y + 10.0), Align2::CENTER_TOP);
            }
            Self::Piece(piece) => paint_piece(painter, centre, radius, piece, 1.0),
            Self::Icon(icon) => {
                paint_octagram(painter, centre, radius, palette.accent);
                paint_octagram(painter, centre, radius - 1.6, palette.panel);
                icon.paint_sized(painter, centre, 0.85 * radius, palette.accent);
            }
            Self::Swatch(theme) => paint_swatch(painter, rect, theme),
            Self::Table(table) => paint_table(painter, rect, table),
            Self::Pieces(set) => paint_pieces(painter, rect, set),
            Self::Vignette(stop) => paint_vignette(painter, rect, stop, false),
            Self::LockedVignette(stop) => paint_vignette(painter, rect, stop, true),
            Self::Caravan => paint_square_illustration(painter, "caravan", rect),
            Self::Gift(gift) => paint_gift(painter, rect, gift),
            Self::Road(road) => paint_road(painter, rect, road),
            Self::Library => {
                for (preset, step) in [(Preset::Peralikatuma, 1.0), (Preset::Dama, -1.0)] {
                    let middle = centre + vec2(0.5, -0.16) * radius * step;
                    let place = Rect::from_center_size(middle, Vec2::splat(1.6 * radius));
                    let start = Position::start(preset.rules());
                    Diagram::within(place, start.board(), Side::White).paint(painter, &start);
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
