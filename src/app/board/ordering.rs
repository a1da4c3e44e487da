//! What comes before what, in time and in depth.

use bevy::prelude::*;

use crate::app::shared::AppSystems;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BoardSystems {
    /// The playback clock advances and starts cues.
    Playback,
    /// Pieces learn where they are going.
    Prepare,
    Draw,
}

/// Heights above the board, which decide what covers what.
pub mod layer {
    pub const PATH: f32 = 1.0;
    pub const UNDER_PIECES: f32 = 2.0;
    pub const PIECES: f32 = 3.0;
    pub const OVER_PIECES: f32 = 4.0;
    pub const IN_FLIGHT: f32 = 5.0;
    pub const PARTICLES: f32 = 8.0;
    pub const HAND: f32 = 9.0;
}

pub(super) fn plugin(app: &mut App) {
    let steps = (BoardSystems::Playback, BoardSystems::Prepare, BoardSystems::Draw);
    app.configure_sets(Update, steps.chain().in_set(AppSystems::Present));
}
