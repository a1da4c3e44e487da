//! Draws the scene's marks: the rings, dots and arrows for selections, legal moves and the last turn.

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
        CurrentTable,
        layout::{Layout, PIECE_RADIUS},
        theme::linear,
    },
    rules::Point,
    theme::Palette,
    view::{Mark, Orientation},
};

const RING_RADIUS: f32 = PIECE_RADIUS + 0.095;
const FLAG_RADIUS: f32 = 0.23;
const MIN_FLAG_PIXELS: f32 = 12.0;
/// In radii. Puts the foot of the pole on the point.
const FLAG_OFFSET: Vec2 = Vec2::new(0.6, 1.0);

#[derive(Component)]
struct DrawnMark;

#[derive(Resource, Default, PartialEq)]
struct VisibleMarks {
    marks: Vec<Mark>,
    /// Kept here so that flipping the board counts as a change.
    orientation: Option<Orientation>,
}

/// A shape with its position, angle and layer.
type PlacedShape = (ShapeUniform, Vec2, f32, f32);

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<VisibleMarks>.or_eager(resource_changed::<CurrentTable>);
    app.init_resource::<VisibleMarks>().add_systems(
        Update,
        (update_visible_marks, respawn_marks.run_if(is_stale)).chain().in_set(BoardSystems::Draw),
    );
}

/// Marks describe the position after the turn, so they wait for the animation. The marks that
/// explain a huff show at once.
fn update_visible_marks(
    board: BoardContext,
    playback: Res<Playback>,
    mut visible: ResMut<VisibleMarks>,
) {
    let scene = &board.scene;
    let is_due = |mark: &Mark| playback.has_caught_up() || scene.huff_marks.contains(mark);
    let marks = scene.huff_marks.iter().chain(&scene.marks).copied().filter(is_due);
    visible.set_if_neq(VisibleMarks {
        marks: marks.chain(scene.flags()).collect(),
        orientation: Some(board.layout.orientation),
    });
}

fn respawn_marks(
    board: BoardContext,
    visible: Res<VisibleMarks>,
    old: Query<Entity, With<DrawnMark>>,
    mut spawner: ShapeSpawner,
) {
    let layout = &board.layout;
    spawner.despawn_all(old);
    for &mark in &visible.marks {
        for (uniform, at, angle, layer) in shapes_for(mark, layout, board.palette()) {
            spawner.spawn_shape(uniform, at, angle, layer).insert(DrawnMark);
        }
        if let Mark::Ghost(point, piece) = mark {
            let uniform = PieceUniform::of(piece).with_opacity(0.4);
            spawner
                .spawn_piece(uniform, layout.point_position(point), layer::UNDER_PIECES - 0.5)
                .insert(DrawnMark);
        }
    }
}

/// Each mark has a shape of its own, so that colour is never the only difference.
fn shapes_for(mark: Mark, layout: &Layout, palette: &Palette) -> Vec<PlacedShape> {
    let outline = linear(palette.mark_outline).with_alpha(0.8);
    let round = |shape: Shape, radius: f32, colour: Color32| {
        shape.round(radius, linear(colour)).outlined(outline)
    };
    let under =
        |point: Point, uniform| (uniform, layout.point_position(point), 0.0, layer::UNDER_PIECES);
    let above =
        |point: Point, uniform| (uniform, layout.point_position(point), 0.0, layer::OVER_PIECES);
    let along = |from: Point, to: Point, shape: Shape, size: Vec2, colour: LinearRgba| {
        let (from, to) = (layout.point_position(from), layout.point_position(to));
        (
            shape.sized(size + Vec2::X * from.distance(to), colour),
            from.midpoint(to),
            (to - from).to_angle(),
        )
    };
    let arrow = |from: Point, to: Point, shape: Shape, colour: Color32| {
        let (uniform, at, angle) = along(from, to, shape, Vec2::new(-0.2, 0.3), linear(colour));
        vec![(uniform.stroke(0.032).outlined(outline), at, angle, layer::OVER_PIECES + 0.1)]
    };
    let flag = |point: Point, shape: Shape, colour: Color32| {
        let radius = FLAG_RADIUS.max(MIN_FLAG_PIXELS / layout.spacing);
        let uniform = round(shape, radius, colour).stroke(0.1 * radius);
        vec![(
            uniform,
            layout.point_position(point) + radius * FLAG_OFFSET,
            0.0,
            layer::OVER_PIECES - 0.1,
        )]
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
            // Below the ring of a selected piece. In one layer, their order would vary.
            let sun = round(Shape::Sun, RING_RADIUS + 0.065, palette.choice);
            vec![(sun, layout.point_position(point), 0.0, layer::UNDER_PIECES - 0.1)]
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
            // The arrowheads run from the ring where the hop began to the ring round the piece.
            let (from, to) = (layout.point_position(hop.from()), layout.point_position(hop.to()));
            let direction = (to - from).normalize();
            let (start, end) = (from + direction * 0.2, to - direction * RING_RADIUS);
            let size = Vec2::new(start.distance(end), 0.16);
            let trail =
                Shape::Chevrons.sized(size, linear(palette.path)).stroke(0.018).outlined(outline);
            let origin = round(Shape::Ring, 0.17, palette.path).stroke(0.015);
            let cross = round(Shape::Cross, 0.13, palette.danger).stroke(0.028);
            let mut shapes = vec![
                (trail, start.midpoint(end), direction.to_angle(), layer::PATH),
                (origin, from, 0.0, layer::PATH + 0.1),
            ];
            let victim = hop.victim().map(|(point, _)| layout.point_position(point));
            shapes.extend(victim.map(|at| (cross, at, 0.0, layer::PATH + 0.1)));
            shapes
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
        Mark::GoalFlag(point) => flag(point, Shape::Pennant, palette.choice),
        Mark::GuardedFlag(point) => flag(point, Shape::Flag, palette.danger),
        Mark::Ghost(..) => Vec::new(),
    }
}
