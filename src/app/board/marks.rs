//! Rings, dots and arrows: the scene's marks.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{
    context::BoardContext,
    materials::{PieceUniform, Shape, ShapeSpawner, ShapeUniform},
    ordering::{BoardSystems, layer},
    playback::Playback,
};
use crate::{
    app::shared::{
        layout::{Layout, PIECE_RADIUS},
        theme::{Palette, linear},
    },
    rules::Point,
    view::{Mark, Orientation},
};

const RING_RADIUS: f32 = PIECE_RADIUS + 0.095;

#[derive(Component)]
struct DrawnMark;

/// A shape with its position, angle and layer.
type PlacedShape = (ShapeUniform, Vec2, f32, f32);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_marks.in_set(BoardSystems::Draw));
}

fn draw_marks(
    setting: BoardContext,
    playback: Res<Playback>,
    old: Query<Entity, With<DrawnMark>>,
    mut brush: ShapeSpawner,
    mut drawn: Local<Option<(Vec<Mark>, Orientation)>>,
) {
    let BoardContext { scene, layout, preferences } = &setting;
    // Marks belong to the board as it will be. Only the reason for a huff comes before the motion.
    let is_due = |mark: &Mark| playback.has_caught_up() || scene.huff_marks.contains(mark);
    let wanted = Some((
        scene.huff_marks.iter().chain(&scene.marks).copied().filter(is_due).collect(),
        layout.orientation,
    ));
    if *drawn == wanted && !preferences.is_changed() {
        return;
    }
    *drawn = wanted;
    brush.despawn_all(old);
    for &mark in drawn.iter().flat_map(|(marks, _)| marks) {
        for (look, at, angle, layer) in shapes_for(mark, layout, setting.palette()) {
            brush.spawn_shape(look, at, angle, layer).insert(DrawnMark);
        }
        if let Mark::Ghost(point, piece) = mark {
            let look = PieceUniform::of(piece).with_opacity(0.4);
            brush
                .spawn_piece(look, layout.point_position(point), layer::UNDER_PIECES - 0.5)
                .insert(DrawnMark);
        }
    }
}

/// Each mark has a shape of its own, so that none is told by colour alone.
fn shapes_for(mark: Mark, layout: &Layout, palette: &Palette) -> Vec<PlacedShape> {
    let outline = linear(palette.mark_outline).with_alpha(0.8);
    let round = |shape: Shape, radius: f32, colour: Color32| {
        shape.round(radius, linear(colour)).outlined(outline)
    };
    let under = |point: Point, look| (look, layout.point_position(point), 0.0, layer::UNDER_PIECES);
    let above = |point: Point, look| (look, layout.point_position(point), 0.0, layer::OVER_PIECES);
    let along = |from: Point, to: Point, shape: Shape, size: Vec2, colour: LinearRgba| {
        let (from, to) = (layout.point_position(from), layout.point_position(to));
        (
            shape.sized(size + Vec2::X * from.distance(to), colour),
            from.midpoint(to),
            (to - from).to_angle(),
        )
    };
    let arrow = |from: Point, to: Point, shape: Shape, colour: Color32| {
        let (look, at, angle) = along(from, to, shape, Vec2::new(-0.2, 0.3), linear(colour));
        vec![(look.stroke(0.032).outlined(outline), at, angle, layer::OVER_PIECES + 0.1)]
    };
    let target = round(Shape::Star, 0.16, palette.target);
    match mark {
        Mark::Selected(point) => vec![
            (
                Shape::Glow.round(0.78, linear(palette.choice).with_alpha(0.7)),
                layout.point_position(point),
                0.0,
                layer::PATH + 0.5,
            ),
            under(point, round(Shape::Ring, RING_RADIUS + 0.01, palette.choice).stroke(0.028)),
        ],
        Mark::StepTarget(point) => vec![under(point, target)],
        Mark::JumpTarget(point) => {
            vec![under(point, target), under(point, round(Shape::Ring, 0.27, palette.target))]
        }
        Mark::Barred(point) => vec![above(point, round(Shape::Cross, 0.1, palette.danger))],
        Mark::MustCapture(point) => {
            vec![under(point, round(Shape::Sun, RING_RADIUS + 0.065, palette.choice))]
        }
        Mark::Offender(point) => vec![above(
            point,
            round(Shape::DashedRing, RING_RADIUS + 0.01, palette.danger).stroke(0.03),
        )],
        Mark::Blocked(point) => {
            vec![above(point, round(Shape::Cross, 0.17, palette.danger).stroke(0.032))]
        }
        Mark::Huffed(point) => {
            vec![under(point, round(Shape::DashedRing, RING_RADIUS, palette.danger))]
        }
        Mark::Path(hop) => {
            // The arrowheads run from the ring where the hop began to the piece's own.
            let (from, to) = (layout.point_position(hop.from()), layout.point_position(hop.to()));
            let way = (to - from).normalize();
            let (start, end) = (from + way * 0.2, to - way * RING_RADIUS);
            let size = Vec2::new(start.distance(end), 0.16);
            let trail =
                Shape::Chevrons.sized(size, linear(palette.path)).stroke(0.018).outlined(outline);
            let origin = round(Shape::Ring, 0.17, palette.path).stroke(0.015);
            let gap = round(Shape::Cross, 0.13, palette.danger).stroke(0.028);
            let mut strokes = vec![
                (trail, start.midpoint(end), way.to_angle(), layer::PATH),
                (origin, from, 0.0, layer::PATH + 0.1),
            ];
            let fallen = hop.victim().map(|(point, _)| layout.point_position(point));
            strokes.extend(fallen.map(|at| (gap, at, 0.0, layer::PATH + 0.1)));
            strokes
        }
        Mark::Moved(point) => {
            let ring = round(Shape::Ring, RING_RADIUS, palette.path).stroke(0.015);
            vec![(ring, layout.point_position(point), 0.0, layer::PATH + 0.2)]
        }
        Mark::Missed(hop) => arrow(hop.from(), hop.to(), Shape::DashedArrow, palette.danger),
        Mark::Hinted(point) => {
            vec![above(point, round(Shape::Ring, 0.17, palette.choice).stroke(0.04))]
        }
        Mark::SuggestedHop(from, to) => arrow(from, to, Shape::Arrow, palette.choice),
        Mark::Ghost(..) => Vec::new(),
    }
}
