//! Drawings of a run of the Caravan: its track, its band, its roads and its gifts.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Stroke, Ui, Vec2, vec2};

use super::accessibility::describe_picture;
use super::diagram::Diagram;
use super::icons::Icon;
use super::illustration::paint_illustration;
use super::medallion::Medallion;
use super::piece::paint_piece;
use super::reading_direction::ReadingDirection;
use super::rows::allocate_row;
use super::style::palette;
use crate::caravan::{Gift, PLAYER, Road, Run, STAGES, SkirmishType, content};
use crate::journey::Character;
use crate::rules::Piece;
use crate::view::{AboutPart, Msg, caravan_text, names};

const TRACK_HEIGHT: f32 = 46.0;
const BADGE_RADIUS: f32 = 7.5;

pub fn paint_gift(painter: &Painter, rect: Rect, gift: &Gift) {
    paint_square_illustration(painter, &format!("gift-{}", gift.id), rect);
}

pub fn paint_coin(painter: &Painter, centre: Pos2, size: f32) {
    paint_square_illustration(painter, "coin", Rect::from_center_size(centre, Vec2::splat(size)));
}

pub(super) fn paint_square_illustration(painter: &Painter, name: &str, rect: Rect) {
    let square = Rect::from_center_size(rect.center(), Vec2::splat(rect.size().min_elem()));
    paint_illustration(painter, name, square, Color32::WHITE);
}

/// The board, with the opponent in its corner and a flame for each degree of danger.
pub(super) fn paint_road(painter: &Painter, rect: Rect, road: Road) {
    let palette = palette(painter.ctx());
    let size = rect.size().min_elem();
    let (picture, flames) = rect.split_top_bottom_at_fraction(0.8);
    Diagram::within(picture.shrink(0.04 * size), road.skirmish.rules.board(), PLAYER)
        .paint_board(painter);
    let radius = 0.21 * size;
    medallion(road.skirmish).paint(painter, rect.left_top() + Vec2::splat(0.8 * radius), radius);
    let count = content().dangers.len();
    let centres = ReadingDirection::of(painter.ctx()).row(flames.center(), 0.26 * size, count);
    for (degree, centre) in centres.enumerate() {
        if degree <= road.danger {
            Icon::Flame.paint_sized(painter, centre, 0.2 * size, palette.accent);
        } else {
            painter.circle_filled(centre, 0.03 * size, palette.border);
        }
    }
}

/// The opponents who have been met, a dot for each skirmish to come, and the champion.
pub fn run_track(ui: &mut Ui, run: &Run) {
    let palette = palette(ui);
    let rect = allocate_row(ui, TRACK_HEIGHT);
    let pitch = rect.width() / STAGES as f32;
    let radius = (0.42 * pitch).min(TRACK_HEIGHT / 2.0 - 3.0);
    let painter = ui.painter();
    painter.hline(
        rect.x_range().shrink(pitch / 2.0),
        rect.center().y,
        Stroke::new(2.0, palette.border),
    );
    for (stage, centre) in ReadingDirection::of(ui).row(rect.center(), pitch, STAGES).enumerate() {
        let Some(skirmish) = run.skirmishes().get(stage) else {
            if stage + 1 == STAGES {
                medallion(run.champion()).paint(painter, centre, radius);
            } else {
                painter.circle(centre, 6.0, palette.panel, (2.0, palette.border));
            }
            continue;
        };
        let kind = skirmish.terms.road.skirmish;
        medallion(kind).paint(painter, centre, radius);
        let (icon, colour, result) = match skirmish.game.outcome() {
            None => (Icon::Play, palette.accent, Msg::Unfinished),
            Some(_) if skirmish.is_won() => (Icon::Tick, palette.accent, Msg::YouWon),
            Some(_) => (Icon::Close, palette.danger, Msg::RunLost),
        };
        let corner = centre + Vec2::splat(0.72 * radius);
        painter.circle_filled(corner, BADGE_RADIUS, colour);
        icon.paint_sized(painter, corner, 1.7 * BADGE_RADIUS, palette.on_accent);
        let name = names::of_opponent(kind.opponent(), AboutPart::Name);
        let meaning = caravan_text::stage(stage).and_also(name).and_also(result);
        describe_picture(ui, Rect::from_center_size(centre, Vec2::splat(2.0 * radius)), &meaning);
    }
}

/// A piece for each man, and an empty place for each who could still join.
pub fn paint_band(ui: &Ui, rect: Rect, men: usize, kings: usize) {
    let places = content().max_men;
    let pitch = (rect.width() / places as f32).min(1.15 * rect.height());
    let painter = ui.painter();
    for (index, centre) in ReadingDirection::of(ui).row(rect.center(), pitch, places).enumerate() {
        if index < men {
            let piece = if index < kings { Piece::king(PLAYER) } else { Piece::man(PLAYER) };
            paint_piece(painter, centre - vec2(0.0, 1.0), 0.4 * pitch, piece, 1.0);
        } else {
            painter.circle_stroke(centre, 0.3 * pitch, (1.0, palette(ui).border));
        }
    }
}

fn medallion(skirmish: &SkirmishType) -> Medallion {
    Medallion::of(Character::Opponent(skirmish.opponent()))
}
