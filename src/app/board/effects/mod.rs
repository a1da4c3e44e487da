//! The board's effects, a plugin each. The docs of the `board` module say how to add one.

mod beam;
mod capture;
mod chain_count;
mod cheer;
mod close_up;
mod crowning;
mod debris;
mod dimming;
mod emitter;
mod fireworks;
mod flash;
mod frame_tiles;
mod frame_wave;
mod freeze;
mod huff;
mod king_lines;
mod king_trail;
mod landing;
mod missed_jump;
mod particles;
mod ripple;
mod route;
mod timer;

use bevy::prelude::*;

pub use self::{
    beam::Beam, chain_count::ChainCount, flash::Flash, missed_jump::MissedJumpGhost,
    particles::Particle, timer::EffectTimer,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        // What effects are made of.
        (timer::plugin, emitter::plugin, particles::plugin, beam::plugin, flash::plugin),
        // A move or a chain.
        (route::plugin, capture::plugin, chain_count::plugin, close_up::plugin),
        (landing::plugin, ripple::plugin, debris::plugin, king_trail::plugin),
        // The far row, and a huff.
        (crowning::plugin, king_lines::plugin, freeze::plugin, missed_jump::plugin, huff::plugin),
        // The end.
        (dimming::plugin, frame_wave::plugin, fireworks::plugin, cheer::plugin),
    ));
}
