//! Draws a scene and plays timelines.
//!
//! Nothing here reads the game, so the view can be rebuilt from a scene at any moment.

mod effects;
mod flight;
mod highlights;
mod marks;
mod materials;
mod motion;
mod order;
mod pieces;
mod playback;
mod setting;
mod surface;

use bevy::prelude::*;

pub(super) use self::playback::{CueStarted, Playback};
pub use self::{
    effects::Particle,
    flight::Pose,
    highlights::Highlight,
    pieces::{BoardPiece, Place},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        order::plugin,
        materials::plugin,
        surface::plugin,
        playback::plugin,
        pieces::plugin,
        motion::plugin,
        marks::plugin,
        highlights::plugin,
        effects::plugin,
    ));
}
