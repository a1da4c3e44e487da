//! Moves each piece towards where it belongs.

use bevy::prelude::*;

use super::{
    flight::{Flight, FlightStyle, Origin, Pose},
    materials::{PieceLook, PieceMaterial},
    order::{BoardStep, layer},
    pieces::{BoardPiece, Place},
    playback::Playback,
    setting::Setting,
};
use crate::app::shared::{Pointer, Preferences};

/// For each unit between one slot and the next.
const SIZE_IN_TRAY: f32 = 1.29;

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
            Place::Tray(slot) => {
                let position = layout.tray_slot(piece.side, slot);
                Pose { position, size: SIZE_IN_TRAY * layout.tray_pitch(), crown: 0.0, ..on_board }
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

fn draw_pieces(
    mut pieces: Query<(Ref<Pose>, &MeshMaterial2d<PieceMaterial>, &mut Transform)>,
    preferences: Res<Preferences>,
    mut materials: ResMut<Assets<PieceMaterial>>,
) {
    for (pose, material, mut transform) in &mut pieces {
        if !pose.is_changed() && !preferences.is_changed() {
            continue;
        }
        let side = PieceLook::SQUARE_SIDE * pose.size * (1.0 + 0.24 * pose.lift);
        let height = if pose.lift > 0.0 { layer::IN_FLIGHT + pose.lift } else { layer::PIECES };
        transform.translation = pose.position.extend(height);
        transform.scale = Vec3::new(side, side, 1.0);
        if let Some(mut material) = materials.get_mut(material) {
            material.look = PieceLook {
                king: pose.crown,
                lift: pose.lift,
                opacity: pose.opacity,
                theme: preferences.theme as u32,
                ..material.look
            };
        }
    }
}
