//! Particle effects, a plugin each. The docs of the `board` module say how to add one.

mod capture;
mod crowning;
mod emitter;
mod finale;
mod frame_tiles;
mod huff;
mod king_trail;
mod particles;

use bevy::prelude::*;

pub use self::particles::Particle;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((emitter::plugin, particles::plugin)).add_plugins((
        capture::plugin,
        crowning::plugin,
        finale::plugin,
        huff::plugin,
        king_trail::plugin,
    ));
}
