//! How a piece looks in one frame.

use bevy::prelude::*;

/// How far a piece turns into a sideways drag at full tilt, in radians.
const TILT_ANGLE: f32 = 0.4;
/// The share of its width that a piece loses at full tilt.
const TILT_FORESHORTENING: f32 = 0.24;
/// In radii of a man. A king's edge shows even while it lies flat.
const THICKNESS: f32 = 0.24;
const KING_EDGE: f32 = 0.17;

#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// In board units.
    pub position: Vec2,
    pub size: f32,
    /// 0 on the board, and about 1 at the top of a single jump.
    pub lift: f32,
    pub opacity: f32,
    /// From 0 for a man to 1 for a king.
    pub crown: f32,
    /// From 0 to 1 for a frozen man.
    pub frost: f32,
    /// The share by which the piece is wider, and less tall, than at rest.
    pub squash: f32,
    /// The direction in which the piece leans, with a length of at most 1.
    pub tilt: Vec2,
    /// The rotation in the board's plane, and end over end, in radians.
    pub spin: f32,
    pub tumble: f32,
    /// The share of its light that the piece loses outside a spotlight.
    pub shade: f32,
    /// From 0 to 1: a golden light on the piece's rim.
    pub glow: f32,
}

impl Pose {
    pub(super) fn lerp(self, other: Self, t: f32) -> Self {
        // A piece that comes into the game fades in where it belongs.
        let start = if self.opacity == 0.0 { other.position } else { self.position };
        Self {
            position: start.lerp(other.position, t),
            size: self.size.lerp(other.size, t),
            lift: self.lift.lerp(other.lift, t).max(0.0),
            opacity: self.opacity.lerp(other.opacity, t).min(1.0),
            crown: self.crown.lerp(other.crown, t),
            frost: self.frost.lerp(other.frost, t),
            squash: self.squash.lerp(other.squash, t),
            tilt: self.tilt.lerp(other.tilt, t),
            spin: self.spin.lerp(other.spin, t),
            tumble: self.tumble.lerp(other.tumble, t),
            shade: other.shade,
            glow: self.glow.lerp(other.glow, t),
        }
    }

    /// Maps the piece's face, lying flat, to its outline on the screen.
    pub(super) fn deformation(&self) -> Mat2 {
        let scale = |x: f32, y: f32| Mat2::from_diagonal(Vec2::new(x, y));
        let towards_tilt = Mat2::from_angle(self.tilt.to_angle());
        let tilted = towards_tilt
            * scale(1.0 - TILT_FORESHORTENING * self.tilt.length(), 1.0)
            * towards_tilt.transpose();
        let turned = Mat2::from_angle(self.spin - TILT_ANGLE * self.tilt.x);
        let tumbled = scale(1.0, self.tumble.cos().abs().max(THICKNESS));
        scale(1.0 + self.squash, 1.0 - self.squash) * tilted * turned * tumbled
    }

    /// From the piece's face to its underside on the screen, in radii.
    pub(super) fn edge(&self) -> Vec2 {
        let tumbled = Vec2::from_angle(self.spin).perp() * self.tumble.sin();
        (tumbled - self.tilt) * THICKNESS + Vec2::NEG_Y * KING_EDGE * self.crown.min(1.0)
    }
}
