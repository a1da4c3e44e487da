//! Draws a scene and plays timelines.
//!
//! Nothing here reads the game, so the view can be rebuilt from a scene at any moment.

mod bake;
mod camera;
mod context;
mod effects;
mod emitter;
mod finale;
mod frame_tiles;
mod highlights;
mod marks;
mod materials;
mod motion;
mod ordering;
mod particles;
mod pieces;
mod playback;
mod shaders;
mod tutorial_hand;
mod tween;

use bevy::prelude::*;

pub(super) use self::{
    bake::{BoardThumbnails, PieceAtlas},
    playback::{CueStarted, Playback},
};
pub use self::{
    highlights::PointerHighlight,
    particles::Particle,
    pieces::{BoardPiece, PieceLocation},
    tween::Pose,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        ordering::plugin,
        materials::plugin,
        shaders::plugin,
        bake::plugin,
        camera::plugin,
        playback::plugin,
        pieces::plugin,
        motion::plugin,
        marks::plugin,
        highlights::plugin,
        effects::plugin,
        tutorial_hand::plugin,
    ));
}
