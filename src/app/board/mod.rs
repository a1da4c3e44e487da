//! Draws a [`Scene`], plays timelines, and reports the points that are chosen.
//!
//! Nothing here reads the game, so the view can be rebuilt from a scene at any moment.

mod effects;
mod highlights;
mod marks;
mod materials;
mod motion;
mod pieces;
mod playback;
mod pointer;
mod surface;

use bevy::prelude::*;

pub use self::{
    effects::Particle,
    highlights::{BoardCursor, Highlight},
    motion::Pose,
    pieces::{BoardPiece, Place},
    playback::Playback,
};
pub(super) use self::{playback::CueStarted, pointer::Pointer};
use super::Phase;
use crate::play::Scene;

#[derive(Resource, Deref, PartialEq)]
pub struct BoardScene(pub Scene);

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum BoardStep {
    /// The playback clock advances and starts cues.
    Cue,
    /// Pieces learn where they are going.
    Direct,
    Draw,
}

/// Heights above the board, which decide what covers what.
mod layer {
    pub const SURFACE: f32 = 0.0;
    pub const PATH: f32 = 1.0;
    pub const UNDER_PIECES: f32 = 2.0;
    pub const PIECES: f32 = 3.0;
    pub const OVER_PIECES: f32 = 4.0;
    pub const IN_FLIGHT: f32 = 5.0;
    pub const PARTICLES: f32 = 8.0;
}

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (BoardStep::Cue, BoardStep::Direct, BoardStep::Draw).chain().in_set(Phase::Present),
    )
    .add_plugins((
        materials::plugin,
        surface::plugin,
        playback::plugin,
        pointer::plugin,
        pieces::plugin,
        motion::plugin,
        marks::plugin,
        highlights::plugin,
        effects::plugin,
    ));
}
