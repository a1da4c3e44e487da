//! Moves each piece towards where it belongs.

use bevy::prelude::*;

use super::{
    flight::{Flight, FlightStyle, Origin, Pose},
    materials::PieceMaterial,
    order::{BoardStep, layer},
    pieces::{BoardPiece, Place},
    playback::Playback,
    setting::Setting,
};
use crate::app::shared::{Pointer, layout::PIECE_RADIUS};

/// How much of a tray's width a piece in it takes up.
const SHARE_OF_TRAY: f32 = 0.76;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (pose_pieces, draw_pieces).chain().in_set(BoardStep::Draw));
}

fn pose_pieces(
    setting: Setting,
    pointer: Res<Pointer>,
    mut playback: ResMut<Playback>,
    mut pieces: Query<(&mut BoardPiece, &mut Pose)>,
) {
    let Setting { scene, layout, preferences } = &setting;
    let (drag, is_calm) = (pointer.drag(scene, layout), preferences.is_calm());
    for (mut piece, mut pose) in &mut pieces {
        let on_board = Pose { size: 1.0, opacity: 1.0, crown: piece.king.into(), ..default() };
        let standing_on = |point| Pose { position: setting.spot(point), ..on_board };
        let mut home = match piece.place {
            Place::On(point) if scene.selected == Some(point) => {
                Pose { lift: 0.3, ..standing_on(point) }
            }
            Place::On(point) => standing_on(point),
            Place::Tray(_) if !layout.has_trays => {
                Pose { position: pose.position, size: 0.8, opacity: 0.0, ..on_board }
            }
            Place::Tray(slot) => {
                let position = layout.tray_slot(piece.side, slot);
                let size = SHARE_OF_TRAY * layout.tray_size().y / (2.0 * PIECE_RADIUS);
                Pose { position, size, crown: 0.0, ..on_board }
            }
            Place::Away => Pose { position: pose.position, ..default() },
        };
        if let Some((_, position)) = drag.filter(|&(point, _)| piece.place == Place::On(point)) {
            home = Pose { position, lift: 0.8, ..home };
            piece.flight = Some(Flight::from_pose(home, FlightStyle::Held, 0.18));
        } else if let Some(flight) = &mut piece.flight {
            flight.elapsed += playback.delta();
            playback.stay_awake();
        }
        piece.flight.take_if(|flight| flight.elapsed >= flight.length);
        pose.set_if_neq(piece.flight.map_or(home, |flight| {
            let from = match flight.origin {
                Origin::Point(point) if flight.style == FlightStyle::Crowning => {
                    Pose { crown: 0.0, ..standing_on(point) }
                }
                Origin::Point(point) => standing_on(point),
                Origin::Pose(from) => from,
            };
            if is_calm { flight.calm_pose(from, home) } else { flight.pose(from, home) }
        }));
    }
}

type Look<'a> = (&'a MeshMaterial2d<PieceMaterial>, &'a mut Transform, &'a mut Visibility);

fn draw_pieces(
    mut pieces: Query<(&BoardPiece, &Pose, Look), Changed<Pose>>,
    mut materials: ResMut<Assets<PieceMaterial>>,
) {
    for (piece, pose, (material, mut transform, mut visibility)) in &mut pieces {
        let Some(mut material) = materials.get_mut(material) else { continue };
        let look = &mut material.look;
        (look.king, look.lift, look.opacity) = (pose.crown, pose.lift, pose.opacity);
        let height = match piece.place {
            _ if pose.lift > 0.0 => layer::IN_FLIGHT + pose.lift,
            // Like coins, each lies on the one before.
            Place::Tray(slot) => layer::PIECES + 0.01 * slot as f32,
            _ => layer::PIECES,
        };
        *transform = look.placed(pose.position, height);
        transform.scale *= Vec3::new(pose.size, pose.size, 1.0);
        visibility.set_if_neq(if pose.opacity > 0.0 {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
    }
}
