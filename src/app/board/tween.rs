//! A piece's pose, and the curves that animate a piece from one pose to another.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::rules::Point;

/// How a piece looks in this frame.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// In board units.
    pub position: Vec2,
    pub(super) size: f32,
    /// 0 on the board, and about 1 at the top of a jump.
    pub(super) lift: f32,
    pub(super) opacity: f32,
    /// From 0 for a man to 1 for a king.
    pub(super) crown: f32,
}

#[derive(Clone, Copy)]
pub(super) struct PieceTween {
    pub origin: TweenOrigin,
    pub style: TweenStyle,
    pub elapsed: f32,
    pub duration: f32,
}

#[derive(Clone, Copy)]
pub(super) enum TweenOrigin {
    Point(Point),
    Pose(Pose),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TweenStyle {
    Slide,
    Jump,
    Capture,
    Shake,
    Huff,
    Crowning,
    Deal,
    Cheer,
    Settle,
    /// Restarted in every frame of a drag, so that the piece settles once it is released.
    Drag,
}

impl PieceTween {
    pub fn from_point(point: Point, style: TweenStyle, duration: f32) -> Self {
        Self { origin: TweenOrigin::Point(point), style, elapsed: 0.0, duration }
    }

    pub fn from_pose(pose: Pose, style: TweenStyle, duration: f32) -> Self {
        Self { origin: TweenOrigin::Pose(pose), style, elapsed: 0.0, duration }
    }

    pub fn delayed(self, seconds: f32) -> Self {
        Self { elapsed: self.elapsed - seconds, ..self }
    }

    /// With reduced motion a move still slides, so that it can be followed. Other tweens fade.
    pub fn reduced_motion_pose(&self, from: Pose, to: Pose) -> Pose {
        let t = (self.elapsed / self.duration).clamp(0.0, 1.0);
        match self.style {
            TweenStyle::Slide | TweenStyle::Jump | TweenStyle::Drag | TweenStyle::Crowning => {
                from.lerp(to, t)
            }
            _ if to.opacity == 0.0 => Pose { opacity: from.opacity * (1.0 - t), ..from },
            _ if from.position == to.position => to,
            _ if t < 0.5 => Pose { opacity: from.opacity * (1.0 - 2.0 * t), ..from },
            _ => Pose { opacity: to.opacity * (2.0 * t - 1.0), ..to },
        }
    }

    pub fn pose(&self, from: Pose, to: Pose) -> Pose {
        let t = (self.elapsed / self.duration).clamp(0.0, 1.0);
        let (eased, arc) = (EaseFunction::SmoothStep.sample_clamped(t), (t * PI).sin());
        let along = from.lerp(to, eased);
        match self.style {
            TweenStyle::Slide => Pose { lift: along.lift + 0.12 * arc, ..along },
            TweenStyle::Jump => Pose {
                lift: along.lift + arc,
                position: along.position + Vec2::Y * 0.22 * arc,
                ..along
            },
            TweenStyle::Capture => {
                let flown = from.lerp(to, EaseFunction::CubicInOut.sample_clamped(t));
                Pose { lift: 0.55 * arc * t.sqrt(), ..flown }
            }
            TweenStyle::Shake => Pose {
                position: to.position + Vec2::X * 0.03 * t * (self.elapsed * 45.0).sin(),
                ..to
            },
            TweenStyle::Huff => {
                // The piece sways like a leaf on its way to the tray.
                let flown = from.lerp(to, EaseFunction::QuadraticOut.sample_clamped(t));
                let sway =
                    (to.position - from.position).normalize_or_zero().perp() * (t * 2.0 * PI).sin();
                Pose { position: flown.position + 0.4 * sway * arc, lift: 1.3 * arc, ..flown }
            }
            TweenStyle::Deal => {
                let height = 1.0 - t * t;
                Pose {
                    position: to.position + Vec2::Y * 0.35 * height,
                    lift: 1.8 * height,
                    opacity: (2.5 * t).min(1.0),
                    ..to
                }
            }
            TweenStyle::Cheer => {
                let bounce = (t * 3.0 * PI).sin().abs() * (1.0 - 0.6 * t);
                Pose { position: to.position + Vec2::Y * 0.16 * bounce, lift: 0.7 * bounce, ..to }
            }
            TweenStyle::Crowning => {
                let crown = EaseFunction::BackOut.sample_clamped((t - 0.4) / 0.3);
                Pose { crown, lift: 0.9 * arc * arc, ..to }
            }
            TweenStyle::Settle | TweenStyle::Drag => {
                from.lerp(to, EaseFunction::CubicOut.sample_clamped(t))
            }
        }
    }
}

impl Pose {
    fn lerp(self, other: Self, t: f32) -> Self {
        // A piece that comes into the game fades in where it belongs.
        let start = if self.opacity == 0.0 { other.position } else { self.position };
        Self {
            position: start.lerp(other.position, t),
            size: self.size.lerp(other.size, t),
            lift: self.lift.lerp(other.lift, t),
            opacity: self.opacity.lerp(other.opacity, t),
            crown: self.crown.lerp(other.crown, t),
        }
    }
}
