//! Drawings of how a run of the Caravan stands: its track and its band.

use bevy_egui::egui::{Rect, Stroke, Ui, Vec2, vec2};

use super::accessibility::describe_picture;
use super::caravan_pictures::medallion;
use super::icons::Icon;
use super::piece::paint_piece;
use super::reading_direction::ReadingDirection;
use super::rows::allocate_row;
use super::style::palette;
use crate::caravan::{PLAYER, Run, STAGES, content};
use crate::rules::Piece;
use crate::view::{AboutPart, Msg, caravan_text, names};

const TRACK_HEIGHT: f32 = 46.0;
const BADGE_RADIUS: f32 = 7.5;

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
