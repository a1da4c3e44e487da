//! Players' medallions and feats' medals.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use super::piece::{inlay_colour, paint_disc, paint_rosette};
use super::{award::GOLD, stars::OLD_GOLD};
use super::{ornament::paint_octagram, style::palette, world_map::stop_colour};
use crate::app::shared::theme::hex;
use crate::journey::Character;
use crate::progress::Feat;
use crate::record::Seat;
use crate::rules::Side;

const LEVEL_COLOURS: [u32; 8] =
    [0x4f8a3d, 0x1f8079, 0x2b6cb0, 0xb5651d, 0x6a4c9c, 0x55657a, 0x8e2f62, 0xa8261c];
const PERSON_COLOUR: u32 = 0x8a6428;
const EVEN_MATCH_COLOUR: u32 = 0x3d6f7a;
const RIBBON: Color32 = Color32::from_rgb(0xc8, 0x45, 0x2f);

#[derive(Clone, Copy, PartialEq)]
pub struct Medallion {
    pub who: Character,
    /// `None` for a character who is not playing a game.
    pub side: Option<Side>,
}

impl Medallion {
    pub fn of(who: Character) -> Self {
        Self { who, side: None }
    }

    pub fn of_seat(seat: &Seat, side: Side) -> Self {
        Self { who: Character::from_seat(seat), side: Some(side) }
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, radius: f32) {
        let (background, emblem) = match self.who {
            Character::Person => (hex(PERSON_COLOUR), Vec::new()),
            Character::Level(it) => {
                (hex(LEVEL_COLOURS[usize::from(it.number()) - 1]), level_emblem(it.number()))
            }
            Character::Even(_) => {
                (hex(EVEN_MATCH_COLOUR), emblem_lines(&[vec![-4, 0, 6], vec![4, 0, 6]]))
            }
            Character::Opponent(it) => (stop_colour(it.stop()), emblem_lines(&it.emblem)),
        };
        let gold = inlay_colour(Side::Black);
        paint_octagram(painter, centre + vec2(0.0, 1.5), radius, Color32::from_black_alpha(60));
        paint_octagram(painter, centre, radius, gold);
        paint_octagram(painter, centre, 0.9 * radius, background);
        let colour = match self.side {
            Some(side) => {
                paint_disc(painter, centre, 0.64 * radius, side);
                inlay_colour(side)
            }
            None => Color32::from_rgb(0xff, 0xf3, 0xd6),
        };
        let size = radius * if self.side.is_some() { 0.42 } else { 0.5 };
        if emblem.is_empty() {
            paint_rosette(painter, centre, size, colour);
        }
        for line in emblem {
            let points = line.into_iter().map(|point| centre + point * size).collect();
            let weight = if matches!(self.who, Character::Opponent(_)) { 9.5 } else { 7.0 };
            painter.line(points, Stroke::new((size / weight).max(1.2), colour));
        }
    }
}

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

/// A level's emblem, in a square from -1 to 1.
fn level_emblem(level: u8) -> Vec<Vec<Vec2>> {
    let line = |points: &[(f32, f32)]| points.iter().map(|&(x, y)| vec2(x, y)).collect::<Vec<_>>();
    let arc = |x: f32, y: f32, radius: f32, from: f32, to: f32| {
        let angle = move |step| PI * (from + (to - from) * step as f32 / 16.0);
        (0..=16).map(|step| vec2(x, y) + radius * Vec2::angled(angle(step))).collect::<Vec<_>>()
    };
    let both_ways = |half: Vec<Vec<Vec2>>| {
        let mirror = |line: &Vec<Vec2>| line.iter().map(|it| vec2(-it.x, it.y)).collect();
        half.iter().map(mirror).chain(half.clone()).collect()
    };
    match level {
        // A seedling.
        1 => both_ways(vec![
            line(&[(0.5, 0.9), (0.0, 0.9)]),
            line(&[(0.0, 0.9), (0.0, 0.1)]),
            arc(0.85, 0.1, 0.85, 1.0, 1.5),
            arc(0.0, -0.75, 0.85, 0.0, 0.5),
        ]),
        // A quill.
        2 => vec![
            line(&[(-0.85, 0.85), (0.35, -0.35)]),
            arc(0.8, 0.45, 1.25, 1.0, 1.5),
            arc(-0.45, -0.8, 1.25, 0.0, 0.5),
        ],
        // A hammer.
        3 => vec![
            line(&[(-0.75, 0.85), (0.15, -0.05)]),
            line(&[
                (0.15, -0.05),
                (-0.35, -0.55),
                (0.05, -0.95),
                (0.95, -0.05),
                (0.55, 0.35),
                (0.15, -0.05),
            ]),
        ],
        // Scales.
        4 => both_ways(vec![
            line(&[(0.0, -0.9), (0.0, 0.85), (0.45, 0.85)]),
            line(&[(0.0, -0.55), (0.65, -0.55), (0.65, 0.1)]),
            line(&[(0.27, 0.1), (1.03, 0.1)]),
            arc(0.65, 0.1, 0.34, 0.0, 1.0),
        ]),
        // An open book.
        5 => both_ways(vec![line(&[
            (0.0, 0.75),
            (0.0, -0.5),
            (0.4, -0.7),
            (0.95, -0.65),
            (0.95, 0.6),
            (0.4, 0.55),
            (0.0, 0.75),
        ])]),
        // A shield.
        6 => both_ways(vec![
            line(&[(0.0, -0.95), (0.75, -0.65), (0.75, 0.1), (0.5, 0.6), (0.0, 1.0)]),
            line(&[(0.0, -0.2), (0.7, 0.25)]),
        ]),
        // A key.
        7 => vec![
            arc(0.0, -0.55, 0.42, 0.0, 2.0),
            line(&[(0.0, -0.13), (0.0, 0.95), (0.5, 0.95)]),
            line(&[(0.0, 0.55), (0.4, 0.55)]),
        ],
        // A crown.
        _ => both_ways(vec![
            line(&[(0.0, 0.4), (0.68, 0.4), (0.9, -0.55), (0.38, -0.1), (0.0, -0.8)]),
            line(&[(0.0, 0.75), (0.68, 0.75)]),
        ]),
    }
}
