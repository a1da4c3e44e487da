//! A hand that shows a new player how to jump, by dragging a translucent copy of the piece.

use std::f32::consts::PI;

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    context::BoardContext,
    materials::{PieceMaterial, PieceUniform, Shape, ShapeMaterial, ShapeSpawner, ShapeUniform},
    ordering::{BoardSystems, layer},
    playback::Playback,
};
use crate::{app::shared::theme::linear, rules::Point};

const LOOPS: f32 = 2.0;
const LOOP_SECONDS: f32 = 2.4;
/// After the loops, the hand fades in once more over this time, and stays.
const REST_SECONDS: f32 = 0.4;
const GHOST_OPACITY: f32 = 0.6;
const HAND_OPACITY: f32 = 0.82;
/// In board units, unless that would be smaller than `MIN_HAND_PIXELS`.
const HAND_SIZE: f32 = 1.0;
const MIN_HAND_PIXELS: f32 = 64.0;
/// The fingertip's offset from the centre of a hand of size 1, as drawn by `hand.wgsl`.
const FINGERTIP: Vec2 = Vec2::new(-0.1, 0.44);
const TILT: f32 = 0.5;

#[derive(Component)]
struct TutorialHand {
    jump: (Point, Point),
    seconds: f32,
}

#[derive(Component)]
struct GhostPiece;

type TutorialEntities = Or<(With<TutorialHand>, With<GhostPiece>)>;

/// The animation at one moment. Progress runs from 0 at the start of the jump to 1 at the landing.
#[derive(Clone, Copy, Debug, PartialEq)]
struct HandFrame {
    hand_progress: f32,
    /// 0 while the finger presses.
    hand_height: f32,
    hand_opacity: f32,
    ghost_progress: f32,
    ghost_opacity: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn_or_despawn_hand, advance_hand, draw_hand, draw_ghost)
            .chain()
            .in_set(BoardSystems::Draw),
    );
}

impl HandFrame {
    const END: f32 = LOOPS * LOOP_SECONDS + REST_SECONDS;

    fn at(seconds: f32) -> Self {
        let is_resting = seconds >= LOOPS * LOOP_SECONDS;
        let t = seconds % LOOP_SECONDS;
        let during = |start: f32, end: f32| {
            EaseFunction::SmoothStep.sample_clamped((t - start) / (end - start))
        };
        if is_resting {
            // The final still shows the whole jump: the hand at its start, and the ghost at its end.
            let shown = if seconds >= Self::END { 1.0 } else { during(0.0, REST_SECONDS) };
            return Self {
                hand_progress: 0.0,
                hand_height: 1.0 - shown,
                hand_opacity: shown,
                ghost_progress: 1.0,
                ghost_opacity: shown,
            };
        }
        let progress = during(0.7, 1.55);
        let fade_out = 1.0 - during(2.0, 2.3);
        Self {
            hand_progress: progress,
            hand_height: 1.0 - during(0.1, 0.55) + during(1.7, 2.2),
            hand_opacity: during(0.0, 0.3) * fade_out,
            ghost_progress: progress,
            ghost_opacity: during(0.5, 0.7) * fade_out,
        }
    }
}

/// The position along a jump, and the height there from 0 to 1.
fn jump_position(board: &BoardContext, (from, to): (Point, Point), progress: f32) -> (Vec2, f32) {
    let arc = (progress * PI).sin().max(0.0);
    (board.position_of(from).lerp(board.position_of(to), progress) + Vec2::Y * 0.16 * arc, arc)
}

fn hand_shape(board: &BoardContext, opacity: f32) -> ShapeUniform {
    let palette = board.palette();
    let colour = linear(palette.target).with_alpha(HAND_OPACITY * opacity);
    Shape::Hand.sized(Vec2::ONE, colour).outlined(linear(palette.mark_outline))
}

fn spawn_or_despawn_hand(
    board: BoardContext,
    playback: Res<Playback>,
    hand: Option<Single<&TutorialHand>>,
    entities: Query<Entity, TutorialEntities>,
    mut spawner: ShapeSpawner,
) {
    let wanted = if playback.is_playing() { None } else { board.scene.demonstration };
    if wanted == hand.map(|hand| hand.jump) {
        return;
    }
    spawner.despawn_all(entities);
    let Some(jump) = wanted else { return };
    let shape = hand_shape(&board, 0.0);
    spawner
        .spawn_shape(shape, Vec2::ZERO, 0.0, layer::HAND)
        .insert(TutorialHand { jump, seconds: 0.0 });
    if let Some(&(_, piece)) = board.scene.pieces.iter().find(|(at, _)| *at == jump.0) {
        spawner
            .spawn_piece(PieceUniform::of(piece), Vec2::ZERO, layer::IN_FLIGHT)
            .insert(GhostPiece);
    }
}

fn advance_hand(
    board: BoardContext,
    playback: Res<Playback>,
    mut hand: Single<&mut TutorialHand>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if hand.seconds < HandFrame::END {
        let seconds = hand.seconds + playback.delta();
        hand.seconds = if board.settings.reduced_motion() { HandFrame::END } else { seconds };
        redraw.write(RequestRedraw);
    }
}

fn draw_hand(
    board: BoardContext,
    hand: Single<(Ref<TutorialHand>, &mut Transform, &MeshMaterial2d<ShapeMaterial>)>,
    mut materials: ResMut<Assets<ShapeMaterial>>,
) {
    let (hand, mut transform, material) = hand.into_inner();
    if !hand.is_changed() && !board.is_changed() {
        return;
    }
    let frame = HandFrame::at(hand.seconds);
    let (touch, arc) = jump_position(&board, hand.jump, frame.hand_progress);
    let size = HAND_SIZE.max(MIN_HAND_PIXELS / board.layout.spacing)
        * (1.0 + 0.18 * frame.hand_height + 0.08 * arc);
    // On the right of the board the hand is mirrored, so that its wrist stays on the screen.
    let is_on_right = board.position_of(hand.jump.0).x.max(board.position_of(hand.jump.1).x) > 1.0;
    let mirror = Vec2::new(if is_on_right { -1.0 } else { 1.0 }, 1.0);
    let to_tip = Vec2::from_angle(TILT).rotate(FINGERTIP) * mirror;
    let shape = hand_shape(&board, frame.hand_opacity);
    let middle = touch - to_tip * (size + 0.4 * frame.hand_height);
    *transform = Transform::from_translation(middle.extend(layer::HAND))
        .with_rotation(Quat::from_rotation_z(TILT * mirror.x))
        .with_scale((shape.size * size * mirror).extend(1.0));
    if let Some(mut material) = materials.get_mut(material) {
        material.uniform = shape;
    }
}

fn draw_ghost(
    board: BoardContext,
    hand: Single<Ref<TutorialHand>>,
    ghost: Single<(&mut Transform, &MeshMaterial2d<PieceMaterial>), With<GhostPiece>>,
    mut materials: ResMut<Assets<PieceMaterial>>,
) {
    let (mut transform, material) = ghost.into_inner();
    if !hand.is_changed() && !board.is_changed() {
        return;
    }
    let Some(mut material) = materials.get_mut(material) else { return };
    let frame = HandFrame::at(hand.seconds);
    let (at, arc) = jump_position(&board, hand.jump, frame.ghost_progress);
    material.uniform.lift = 0.7 * arc;
    material.uniform.opacity = GHOST_OPACITY * frame.ghost_opacity;
    *transform = material.uniform.transform(at, layer::IN_FLIGHT);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frames() -> Vec<HandFrame> {
        (0..1000u16).map(|frame| HandFrame::at(f32::from(frame) / 100.0)).collect()
    }

    #[test]
    fn the_hand_jumps_twice_and_then_rests_in_view() {
        let is_landing = |[a, b]: &&[HandFrame; 2]| a.hand_progress < 1.0 && b.hand_progress == 1.0;
        assert_eq!(frames().array_windows().filter(is_landing).count(), 2);
        let rest = HandFrame::at(HandFrame::END);
        assert_eq!(rest, HandFrame::at(HandFrame::END + 2.1));
        assert_eq!([rest.hand_opacity, rest.ghost_opacity, rest.ghost_progress], [1.0; 3]);
    }

    #[test]
    fn the_hand_and_the_ghost_move_smoothly_while_visible() {
        for [a, b] in frames().array_windows() {
            assert!((a.hand_progress - b.hand_progress).abs() * b.hand_opacity < 0.03);
            assert!((a.ghost_progress - b.ghost_progress).abs() * b.ghost_opacity < 0.03);
            assert!((a.hand_opacity - b.hand_opacity).abs() < 0.1);
        }
    }
}
