//! Moves each piece towards where it belongs.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    BoardPiece, BoardScene, BoardStep, Place, Playback, layer,
    materials::{PieceLook, PieceMaterial},
    pointer::Pointer,
};
use crate::{
    app::{
        Preferences,
        layout::{Layout, spot},
    },
    rules::Point,
};

const SIZE_IN_TRAY: f32 = 0.6;

/// How a piece looks in this frame.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// In board units.
    pub position: Vec2,
    size: f32,
    /// 0 on the board, and about 1 at the top of a jump.
    lift: f32,
    opacity: f32,
    /// From 0 for a man to 1 for a king.
    crown: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Flight {
    origin: Origin,
    pub style: FlightStyle,
    elapsed: f32,
    length: f32,
}

#[derive(Clone, Copy)]
enum Origin {
    Point(Point),
    Pose(Pose),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FlightStyle {
    Slide,
    Jump,
    Taken,
    Tremble,
    Blown,
    Crowning,
    Dealt,
    Cheer,
    Settle,
    /// In the player's hand. It settles by itself once let go.
    Held,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (pose_pieces, draw_pieces).chain().in_set(BoardStep::Draw));
}

impl Flight {
    pub fn from_point(point: Point, style: FlightStyle, length: f32) -> Self {
        Self { origin: Origin::Point(point), style, elapsed: 0.0, length }
    }

    pub fn from_pose(pose: Pose, style: FlightStyle, length: f32) -> Self {
        Self { origin: Origin::Pose(pose), style, elapsed: 0.0, length }
    }

    pub fn delayed(self, seconds: f32) -> Self {
        Self { elapsed: self.elapsed - seconds, ..self }
    }

    /// With reduced motion a move still slides, so that it can be followed. All else only fades.
    fn calm_pose(&self, from: Pose, to: Pose) -> Pose {
        let t = (self.elapsed / self.length).clamp(0.0, 1.0);
        match self.style {
            FlightStyle::Slide | FlightStyle::Jump | FlightStyle::Held | FlightStyle::Crowning => {
                from.towards(to, t)
            }
            _ if from.position == to.position => to,
            _ if t < 0.5 => Pose { opacity: from.opacity * (1.0 - 2.0 * t), ..from },
            _ => Pose { opacity: to.opacity * (2.0 * t - 1.0), ..to },
        }
    }

    fn pose(&self, from: Pose, to: Pose) -> Pose {
        let t = (self.elapsed / self.length).clamp(0.0, 1.0);
        let (eased, arc) = (EaseFunction::SmoothStep.sample_clamped(t), (t * PI).sin());
        let along = from.towards(to, eased);
        match self.style {
            FlightStyle::Slide => Pose { lift: along.lift + 0.12 * arc, ..along },
            FlightStyle::Jump => Pose {
                lift: along.lift + arc,
                position: along.position + Vec2::Y * 0.22 * arc,
                ..along
            },
            FlightStyle::Taken => {
                let flown = from.towards(to, EaseFunction::CubicInOut.sample_clamped(t));
                Pose { lift: 0.55 * arc * t.sqrt(), ..flown }
            }
            FlightStyle::Tremble => Pose {
                position: to.position + Vec2::X * 0.03 * t * (self.elapsed * 45.0).sin(),
                ..to
            },
            FlightStyle::Blown => {
                // Caught by a gust, it sways like a leaf on its way to the tray.
                let flown = from.towards(to, EaseFunction::QuadraticOut.sample_clamped(t));
                let sway =
                    (to.position - from.position).normalize_or_zero().perp() * (t * 2.0 * PI).sin();
                Pose { position: flown.position + 0.4 * sway * arc, lift: 1.3 * arc, ..flown }
            }
            FlightStyle::Dealt => {
                let height = 1.0 - t * t;
                Pose {
                    position: to.position + Vec2::Y * 0.35 * height,
                    lift: 1.8 * height,
                    opacity: (2.5 * t).min(1.0),
                    ..to
                }
            }
            FlightStyle::Cheer => {
                let bounce = (t * 3.0 * PI).sin().abs() * (1.0 - 0.6 * t);
                Pose { position: to.position + Vec2::Y * 0.16 * bounce, lift: 0.7 * bounce, ..to }
            }
            FlightStyle::Crowning => {
                let crown = EaseFunction::BackOut.sample_clamped((t - 0.4) / 0.3);
                Pose { crown, lift: 0.9 * arc * arc, ..to }
            }
            FlightStyle::Settle | FlightStyle::Held => {
                from.towards(to, EaseFunction::CubicOut.sample_clamped(t))
            }
        }
    }
}

impl Pose {
    fn towards(self, other: Self, t: f32) -> Self {
        // A piece that comes into the game fades in where it belongs.
        let start =
            if self.opacity == 0.0 && self.size == 0.0 { other.position } else { self.position };
        Self {
            position: start.lerp(other.position, t),
            size: self.size.lerp(other.size, t),
            lift: self.lift.lerp(other.lift, t),
            opacity: self.opacity.lerp(other.opacity, t),
            crown: self.crown.lerp(other.crown, t),
        }
    }
}

fn pose_pieces(
    (scene, layout, pointer): (Res<BoardScene>, Res<Layout>, Res<Pointer>),
    preferences: Res<Preferences>,
    mut playback: ResMut<Playback>,
    mut pieces: Query<(&mut BoardPiece, &mut Pose)>,
) {
    let (drag, is_calm) = (pointer.drag(&scene, &layout), preferences.is_calm());
    for (mut piece, mut pose) in &mut pieces {
        let on_board = Pose { size: 1.0, opacity: 1.0, crown: piece.king.into(), ..default() };
        let standing_on = |point| Pose { position: spot(point, scene.viewpoint), ..on_board };
        let mut home = match piece.place {
            Place::On(point) if scene.selected == Some(point) => {
                Pose { lift: 0.3, ..standing_on(point) }
            }
            Place::On(point) => standing_on(point),
            Place::Tray(slot) => {
                let position = layout.tray_slot(piece.side, slot, scene.viewpoint);
                Pose { position, size: SIZE_IN_TRAY, crown: 0.0, ..on_board }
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
