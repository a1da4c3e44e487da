//! Plays each piece's tween to get its [`Pose`], and copies the pose to its transform and material.

use bevy::prelude::*;

use super::{
    context::BoardContext,
    materials::PieceMaterial,
    ordering::{BoardSystems, layer},
    pieces::{BoardPiece, PieceLocation},
    playback::Playback,
    redraw::request_redraw,
    tween::{PieceTween, Pose, TweenOrigin, TweenStyle},
};
use crate::app::shared::{BoardPointer, layout::PIECE_RADIUS};

/// How much of a tray's width a piece in it takes up.
const SHARE_OF_TRAY: f32 = 0.76;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (update_poses, draw_pieces, request_redraw.run_if(is_any_piece_moving))
            .chain()
            .in_set(BoardSystems::Draw),
    );
}

/// A piece that is held still in a drag lets the app sleep.
fn is_any_piece_moving(
    pieces: Query<(&BoardPiece, Ref<Pose>)>,
    board: BoardContext,
    pointer: Res<BoardPointer>,
) -> bool {
    let dragged = pointer.drag(&board.scene, &board.layout).map(|(at, _)| PieceLocation::On(at));
    pieces.iter().any(|(piece, pose)| {
        pose.is_changed() || (piece.tween.is_some() && Some(piece.location) != dragged)
    })
}

fn update_poses(
    board: BoardContext,
    pointer: Res<BoardPointer>,
    playback: Res<Playback>,
    mut pieces: Query<(&mut BoardPiece, &mut Pose)>,
) {
    let BoardContext { scene, layout, settings } = &board;
    let drag = pointer.drag(scene, layout);
    let reduced_motion = settings.reduced_motion();
    for (mut piece, mut pose) in &mut pieces {
        let on_board = Pose { size: 1.0, opacity: 1.0, crown: piece.king.into(), ..default() };
        let standing_on = |point| Pose { position: board.position_of(point), ..on_board };
        let mut target = match piece.location {
            PieceLocation::On(point) if scene.selected == Some(point) => {
                Pose { lift: 0.3, ..standing_on(point) }
            }
            PieceLocation::On(point) => standing_on(point),
            PieceLocation::Tray(_) if !layout.has_trays => {
                Pose { position: pose.position, size: 0.8, opacity: 0.0, ..on_board }
            }
            PieceLocation::Tray(slot) => {
                let position = layout.tray_slot(piece.side, slot);
                let size = SHARE_OF_TRAY * layout.tray_size().y / (2.0 * PIECE_RADIUS);
                Pose { position, size, crown: 0.0, ..on_board }
            }
            PieceLocation::Unused => Pose { position: pose.position, ..default() },
        };
        if let Some((_, position)) =
            drag.filter(|&(point, _)| piece.location == PieceLocation::On(point))
        {
            target = Pose { position, lift: 0.8, ..target };
            piece.tween = Some(PieceTween::from_pose(target, TweenStyle::Drag, 0.18));
        } else if let Some(tween) = &mut piece.tween {
            tween.elapsed += playback.delta();
        }
        piece.tween.take_if(|tween| tween.elapsed >= tween.duration);
        pose.set_if_neq(piece.tween.map_or(target, |tween| {
            let from = match tween.origin {
                TweenOrigin::Point(point) if tween.style == TweenStyle::Crowning => {
                    Pose { crown: 0.0, ..standing_on(point) }
                }
                TweenOrigin::Point(point) => standing_on(point),
                TweenOrigin::Pose(from) => from,
            };
            if reduced_motion {
                tween.reduced_motion_pose(from, target)
            } else {
                tween.pose(from, target)
            }
        }));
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
        (uniform.king, uniform.lift, uniform.opacity) = (pose.crown, pose.lift, pose.opacity);
        let height = match piece.location {
            _ if pose.lift > 0.0 => layer::IN_FLIGHT + pose.lift,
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
