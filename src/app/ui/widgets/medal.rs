//! A feat's medal.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use super::{award::GOLD, stars::OLD_GOLD, style::palette};
use crate::progress::Feat;
const RIBBON: Color32 = Color32::from_rgb(0xc8, 0x45, 0x2f);

/// Paints a feat's medal on its ribbon, without colours until the feat is earned.
pub(super) fn paint_medal(
    painter: &Painter,
    centre: Pos2,
    reach: f32,
    feat: Feat,
    is_earned: bool,
) {
    let palette = palette(painter.ctx());
    let [ribbon, rim, face, colour] = if is_earned {
        [RIBBON, OLD_GOLD, GOLD, Color32::from_rgb(0x4a, 0x30, 0x08)]
    } else {
        [palette.raised, palette.border, palette.raised, palette.soft_text]
    };
    for side in [-1.0, 1.0] {
        let tail = [(0.0, 0.3), (0.5, 0.1), (0.85, 0.8), (0.3, 1.0)];
        let tail = tail.map(|(x, y)| centre + reach * vec2(side * x, y));
        painter.add(Shape::convex_polygon(tail.into(), ribbon, Stroke::NONE));
    }
    let centre = centre - vec2(0.0, 0.18 * reach);
    let radius = 0.78 * reach;
    painter.circle(centre, radius, face, (0.09 * radius, rim));
    for line in emblem_lines(feat.emblem()) {
        let points = line.into_iter().map(|point| centre + point * 0.62 * radius).collect();
        painter.line(points, Stroke::new((radius / 13.0).max(1.2), colour));
    }
}

/// Converts an emblem from the assets, in tenths: three numbers are a circle, and pairs are a line.
fn emblem_lines(strokes: &[Vec<i8>]) -> Vec<Vec<Vec2>> {
    let at = |x: i8, y: i8| vec2(x.into(), y.into()) / 10.0;
    let line = |stroke: &Vec<i8>| match stroke[..] {
        [x, y, radius] => {
            let round = (0..=20).map(|step| Vec2::angled(PI * step as f32 / 10.0));
            round.map(|way| at(x, y) + way * at(radius, radius)).collect()
        }
        _ => stroke.as_chunks().0.iter().map(|&[x, y]| at(x, y)).collect(),
    };
    strokes.iter().map(line).collect()
}
