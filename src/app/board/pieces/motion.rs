//! Plays each piece's tween to get its [`Pose`], and copies the pose to its transform and material.

use bevy::prelude::*;

use super::{
    grip::Grip,
    piece::{BoardPiece, PieceLocation, PieceTouchedDown},
    pose::Pose,
    tween::{PieceTween, TweenOrigin},
};
use crate::{
    app::{
        board::{
            context::BoardContext,
            materials::PieceMaterial,
            ordering::{BoardSystems, layer},
            playback::Playback,
            redraw::request_redraw,
            spotlight::Spotlight,
        },
        shared::layout::PIECE_RADIUS,
    },
    rules::Point,
};

/// How much of a tray's width a piece in it takes up.
const SHARE_OF_TRAY: f32 = 0.76;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (advance_tweens, update_poses, draw_pieces, request_redraw.run_if(is_any_piece_moving))
            .chain()
            .in_set(BoardSystems::Draw),
    );
}

fn is_any_piece_moving(pieces: Query<(&BoardPiece, &Grip, Ref<Pose>)>) -> bool {
    pieces
        .iter()
        .any(|(piece, grip, pose)| pose.is_changed() || piece.tween.is_some() || grip.is_moving())
}

fn advance_tweens(
    board: BoardContext,
    playback: Res<Playback>,
    mut pieces: Query<(&mut BoardPiece, &Pose)>,
    mut commands: Commands,
) {
    for (mut piece, pose) in &mut pieces {
        if let Some(kind) = piece.tween.as_mut().and_then(|tween| tween.advance(playback.delta())) {
            let Pose { position, opacity, .. } = resting_pose(&piece, pose, &board);
            if opacity > 0.0 {
                commands.trigger(PieceTouchedDown { position, kind });
            }
        }
        piece.tween.take_if(|tween| tween.elapsed >= tween.duration);
    }
}

fn update_poses(
    board: BoardContext,
    spotlight: Res<Spotlight>,
    mut pieces: Query<(&BoardPiece, &Grip, &mut Pose)>,
) {
    let reduced_motion = board.settings.reduced_motion();
    for (piece, grip, mut pose) in &mut pieces {
        let target = resting_pose(piece, &pose, &board);
        let tweened = |tween: PieceTween| {
            let from = match tween.origin {
                TweenOrigin::Point(point) => standing_pose(piece, point, &board),
                TweenOrigin::Pose(from) => from,
            };
            if reduced_motion {
                tween.reduced_motion_pose(from, target)
            } else {
                tween.pose(from, target)
            }
        };
        let mut new_pose = grip.apply(piece.tween.map_or(target, tweened));
        match piece.location {
            PieceLocation::On(_) if spotlight.lit_side == Some(piece.side) => {
                new_pose.glow = spotlight.darkness;
            }
            PieceLocation::On(_) => new_pose.shade = spotlight.shade_at(new_pose.position),
            _ => {}
        }
        pose.set_if_neq(new_pose);
    }
}

fn standing_pose(piece: &BoardPiece, point: Point, board: &BoardContext) -> Pose {
    Pose {
        position: board.position_of(point),
        size: 1.0,
        opacity: 1.0,
        crown: piece.king.into(),
        frost: piece.frozen.into(),
        ..default()
    }
}

/// Where the piece comes to rest. A piece that leaves the screen fades out at its `current` place.
fn resting_pose(piece: &BoardPiece, current: &Pose, board: &BoardContext) -> Pose {
    let BoardContext { layout, zoom, .. } = board;
    match piece.location {
        PieceLocation::On(point) => standing_pose(piece, point, board),
        // The zoom moves every piece, but not the trays.
        PieceLocation::Tray(slot) if layout.has_trays => Pose {
            position: zoom.undo(layout.tray_slot(piece.side, slot)),
            size: SHARE_OF_TRAY * layout.tray_size().y / (2.0 * PIECE_RADIUS * zoom.scale),
            opacity: 1.0,
            ..default()
        },
        PieceLocation::Tray(_) => Pose { position: current.position, size: 0.8, ..default() },
        PieceLocation::Unused => Pose { position: current.position, ..default() },
    }
}

type PieceRenderData<'a> =
    (&'a MeshMaterial2d<PieceMaterial>, &'a mut Transform, &'a mut Visibility);

fn draw_pieces(
    mut pieces: Query<(&BoardPiece, &Pose, PieceRenderData), Changed<Pose>>,
    mut materials: ResMut<Assets<PieceMaterial>>,
) {
    for (piece, pose, (material, mut transform, mut visibility)) in &mut pieces {
        let Some(mut material) = materials.get_mut(material) else { continue };
        let uniform = &mut material.uniform;
        uniform.screen_to_face = pose.deformation().inverse().to_cols_array().into();
        uniform.edge = pose.edge();
        uniform.king = pose.crown;
        uniform.lift = pose.lift;
        uniform.opacity = pose.opacity;
        uniform.frost = pose.frost;
        uniform.shade = pose.shade;
        uniform.glow = pose.glow;
        // With reduced motion a piece jumps without rising.
        let is_raised = pose.lift > 0.0 || piece.tween.is_some_and(|it| it.style.is_part_of_hop());
        let height = match piece.location {
            PieceLocation::On(_) if is_raised => layer::IN_FLIGHT + 0.5 + pose.lift / 2.0,
            // A captive flies below the piece that took it.
            _ if pose.lift > 0.0 => layer::IN_FLIGHT + pose.lift / 4.0,
            // Like coins, each piece in a tray overlaps the one before.
            PieceLocation::Tray(slot) => layer::PIECES + 0.01 * slot as f32,
            _ => layer::PIECES,
        };
        *transform = uniform.transform(pose.position, height);
        transform.scale *= Vec3::new(pose.size, pose.size, 1.0);
        visibility.set_if_neq(if pose.opacity > 0.0 {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
    }
}
