//! Dims the board everywhere but round one position. `effects/close_up.rs` and `effects/dimming.rs`
//! set the spotlight, and the pieces and `bake/magnify.rs` draw it.

use bevy::prelude::*;

use crate::rules::Side;

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Spotlight {
    /// In board units.
    pub centre: Vec2,
    /// The share of the light that is lost outside the spot. 0 turns the spotlight off.
    pub darkness: f32,
    /// This side's pieces stay lit wherever they stand, and their rims glow.
    pub lit_side: Option<Side>,
}

impl Spotlight {
    /// The light starts to fall at the first distance, and has fallen fully at the second.
    pub(super) const RADII: Vec2 = Vec2::new(0.7, 2.1);

    /// A spot with this centre lights no part of any board.
    pub(super) const OFF_THE_BOARD: Vec2 = Vec2::splat(20.0);

    /// `magnify.wgsl` has the same formula.
    pub(super) fn shade_at(&self, position: Vec2) -> f32 {
        let t = f32::inverse_lerp(Self::RADII.x, Self::RADII.y, position.distance(self.centre));
        self.darkness * EaseFunction::SmoothStep.sample_clamped(t)
    }
}
