//! The order of the board's systems, and the z order of what they draw.

use bevy::prelude::*;

use crate::app::shared::AppSystems;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BoardSystems {
    /// Advances the playback clock, and triggers the cues that are due.
    Playback,
    /// Decides where each piece goes, advances the effects' timers, and resizes the baked textures.
    Prepare,
    /// Spawns shapes, and updates transforms and materials.
    Draw,
}

/// Z coordinates. A higher layer covers a lower one.
pub mod layer {
    pub const PATH: f32 = 1.0;
    pub const BEAMS: f32 = 1.8;
    pub const UNDER_PIECES: f32 = 2.0;
    pub const PIECES: f32 = 3.0;
    pub const OVER_PIECES: f32 = 4.0;
    pub const FLASHES: f32 = 4.5;
    pub const IN_FLIGHT: f32 = 5.0;
    pub const PARTICLES: f32 = 8.0;
    pub const HAND: f32 = 9.0;
}

pub(super) fn plugin(app: &mut App) {
    let sets = (BoardSystems::Playback, BoardSystems::Prepare, BoardSystems::Draw);
    app.configure_sets(Update, sets.chain().in_set(AppSystems::Present));
}
