//! Draws a scene and plays timelines.
//!
//! Nothing here reads the game, so the view can be rebuilt from a scene at any moment.

mod bake;
mod camera;
mod demonstration;
mod effects;
mod emitter;
mod finale;
mod flight;
mod frame;
mod highlights;
mod marks;
mod materials;
mod motion;
mod order;
mod particles;
mod pieces;
mod playback;
mod setting;
mod shaders;

use bevy::prelude::*;

pub(super) use self::{
    bake::{Atlas, Miniatures},
    playback::{CueStarted, Playback},
};
pub use self::{
    flight::Pose,
    highlights::Highlight,
    particles::Particle,
    pieces::{BoardPiece, Place},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        order::plugin,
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
        demonstration::plugin,
    ));
}
