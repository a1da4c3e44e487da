//! The curves that animate a piece from one pose to another.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::pose::Pose;
use crate::rules::Point;

/// The share of a captive's tween that it spends in the air. It bounces in the tray for the rest.
const FLIGHT_SHARE: f32 = 0.72;
/// The share of a huff for which the piece holds out against the gust.
const RESISTING_SHARE: f32 = 0.22;
/// When a piece that springs back first reaches its point.
const SPRING_ARRIVAL: f32 = 0.37;

#[derive(Clone, Copy)]
pub(in crate::app::board) struct PieceTween {
    pub origin: TweenOrigin,
    pub style: TweenStyle,
    pub elapsed: f32,
    pub duration: f32,
}

#[derive(Clone, Copy)]
pub(in crate::app::board) enum TweenOrigin {
    Point(Point),
    Pose(Pose),
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::app::board) enum TweenStyle {
    Step,
    Jump {
        height: f32,
    },
    /// A dragged piece comes down on its target.
    Drop,
    Landing {
        squash: f32,
    },
    /// `knock` is the direction in which the piece leaves its point.
    Captured {
        knock: Vec2,
    },
    Huffed,
    Tremble,
    Crowning,
    Freezing,
    Deal,
    /// Hops on the spot.
    Bounce {
        height: f32,
        times: f32,
    },
    Settle,
    SpringBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchdownKind {
    /// A captive has reached the tray, where it bounces twice.
    InTray,
    Dealt,
    /// A dragged piece has sprung back to its point.
    Returned,
}

impl TweenStyle {
    pub fn is_part_of_hop(self) -> bool {
        matches!(self, Self::Step | Self::Jump { .. } | Self::Drop | Self::Landing { .. })
    }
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

    /// Returns the touchdown that falls within these seconds, if there is one.
    pub(super) fn advance(&mut self, seconds: f32) -> Option<TouchdownKind> {
        let before = self.elapsed;
        self.elapsed += seconds;
        let (kind, share) = match self.style {
            TweenStyle::Captured { .. } | TweenStyle::Huffed => {
                (TouchdownKind::InTray, FLIGHT_SHARE)
            }
            TweenStyle::Deal => (TouchdownKind::Dealt, 1.0),
            TweenStyle::SpringBack => (TouchdownKind::Returned, SPRING_ARRIVAL),
            _ => return None,
        };
        let moment = share * self.duration;
        (before < moment && moment <= self.elapsed).then_some(kind)
    }

    /// With reduced motion a move still slides, so that it can be followed. Other tweens fade.
    pub(super) fn reduced_motion_pose(&self, from: Pose, to: Pose) -> Pose {
        let t = self.progress();
        match self.style {
            TweenStyle::Step
            | TweenStyle::Jump { .. }
            | TweenStyle::Drop
            | TweenStyle::SpringBack => from.lerp(to, t),
            TweenStyle::Crowning => Pose { crown: t, ..to },
            TweenStyle::Freezing => Pose { frost: t, ..to },
            _ if to.opacity == 0.0 => Pose { opacity: from.opacity * (1.0 - t), ..from },
            _ if from.position == to.position => to,
            _ if t < 0.5 => Pose { opacity: from.opacity * (1.0 - 2.0 * t), ..from },
            _ => Pose { opacity: to.opacity * (2.0 * t - 1.0), ..to },
        }
    }

    pub(super) fn pose(&self, from: Pose, to: Pose) -> Pose {
        let t = self.progress();
        let eased = |curve: EaseFunction| from.lerp(to, curve.sample_clamped(t));
        match self.style {
            TweenStyle::Step => {
                // The piece is lifted in the first fifth, carried, and set down in the last.
                let lift = 0.7 * (t.min(1.0 - t) / 0.2).min(1.0);
                let tilt = (to.position - from.position).normalize_or_zero() * 0.35 * arc(t);
                Pose { lift, tilt, ..eased(EaseFunction::SmoothStep) }
            }
            TweenStyle::Jump { height } => {
                let along = from.lerp(to, t);
                // The piece pushes off, and so a chain bounces from one jump into the next.
                let squash = 0.12 * (1.0 - t / 0.2).max(0.0);
                let tilt =
                    (to.position - from.position).normalize_or_zero() * 0.6 * (t * TAU).sin();
                let position = along.position + Vec2::Y * 0.24 * height * arc(t);
                Pose { position, lift: height * arc(t), squash, tilt, ..along }
            }
            TweenStyle::Drop => {
                Pose { lift: from.lift * (1.0 - t * t), ..eased(EaseFunction::QuadraticOut) }
            }
            TweenStyle::Landing { squash } => Pose { squash: squash * wobble(t), ..to },
            TweenStyle::Captured { .. } | TweenStyle::Huffed if t >= FLIGHT_SHARE => {
                clatter(to, (t - FLIGHT_SHARE) / (1.0 - FLIGHT_SHARE))
            }
            TweenStyle::Captured { knock } => tumble(from, to, knock, t / FLIGHT_SHARE),
            TweenStyle::Huffed => blow_away(from, to, t),
            TweenStyle::Tremble => {
                let offset = Vec2::X * 0.03 * t * (self.elapsed * 45.0).sin();
                Pose { position: to.position + offset, ..to }
            }
            TweenStyle::Crowning => {
                let crown = EaseFunction::BackOut.sample_clamped(0.3 + t / 0.5);
                Pose { crown, squash: 0.18 * wobble(t), ..to }
            }
            TweenStyle::Freezing => {
                let shiver =
                    Vec2::X * 0.035 * (1.0 - t / 0.6).max(0.0) * (self.elapsed * 70.0).sin();
                let frost = EaseFunction::CubicIn.sample_clamped(t / 0.6);
                Pose { position: to.position + shiver, frost, ..to }
            }
            TweenStyle::Deal => {
                let height = 1.0 - t * t;
                let position = to.position + Vec2::Y * 0.35 * height;
                Pose { position, lift: 1.8 * height, opacity: (2.5 * t).min(1.0), ..to }
            }
            TweenStyle::Bounce { height, times } => {
                let lift = height * (t * times * PI).sin().abs() * (1.0 - 0.6 * t);
                Pose { position: to.position + Vec2::Y * 0.2 * lift, lift, ..to }
            }
            TweenStyle::Settle => eased(EaseFunction::CubicOut),
            TweenStyle::SpringBack => {
                let position = eased(EaseFunction::BackOut).position;
                Pose { position, ..eased(EaseFunction::CubicOut) }
            }
        }
    }

    fn progress(&self) -> f32 {
        (self.elapsed / self.duration).clamp(0.0, 1.0)
    }
}

/// The height of a thrown object: 0 at both ends, and 1 in the middle.
fn arc(t: f32) -> f32 {
    4.0 * t * (1.0 - t)
}

/// Starts at 1, swings back past 0, and dies away.
fn wobble(t: f32) -> f32 {
    (1.25 * TAU * t).cos() * (1.0 - t).powi(2)
}

/// A captive is knocked aside, and curves round to the tray end over end. It shrinks and glows, so
/// that it is not mistaken for a piece in play.
fn tumble(from: Pose, to: Pose, knock: Vec2, t: f32) -> Pose {
    let knocked = from.position + 1.5 * knock;
    // Where there are no trays, the piece fades out on its way.
    let end = if to.opacity == 0.0 { knocked } else { to.position };
    Pose {
        position: from.position.lerp(knocked, t).lerp(knocked.lerp(end, t), t),
        size: from.size.lerp(to.size, t),
        glow: 1.0 - t * t,
        lift: 1.1 * arc(t),
        squash: 0.2 * (1.0 - t / 0.15).max(0.0),
        spin: knock.x.signum() * TAU * t,
        tumble: TAU * t,
        ..from.lerp(to, t * t)
    }
}

/// The piece leans and rattles in the gust, and then sails off like a leaf.
fn blow_away(from: Pose, to: Pose, t: f32) -> Pose {
    let end = if to.opacity == 0.0 { from.position + 2.0 * Vec2::X } else { to.position };
    let wind = (end - from.position).normalize_or_zero();
    let resisted = (t / RESISTING_SHARE).min(1.0);
    let flown = ((t - RESISTING_SHARE) / (FLIGHT_SHARE - RESISTING_SHARE)).max(0.0);
    let along = from.position.lerp(end, EaseFunction::SineInOut.sample_clamped(flown));
    Pose {
        position: along + wind.perp() * 0.45 * (flown * TAU).sin() * arc(flown),
        lift: 0.25 * resisted * (1.0 - flown) + 1.4 * arc(flown),
        tilt: wind * resisted * (1.0 - flown) * (0.8 + 0.2 * (t * 90.0).sin()),
        spin: TAU * flown,
        tumble: PI * flown,
        ..from.lerp(to, flown * flown)
    }
}

/// Two small bounces in the tray.
fn clatter(at_rest: Pose, t: f32) -> Pose {
    let lift = 0.9 * (t * TAU).sin().abs() * (1.0 - t);
    let position = at_rest.position + Vec2::Y * 0.2 * lift * at_rest.size;
    Pose { position, lift, tumble: 0.9 * wobble(t), ..at_rest }
}
