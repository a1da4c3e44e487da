//! Draws the board, and animates turns on it.
//!
//! Nothing here reads the game. `CurrentScene` says what to show, and a turn arrives as a
//! `Timeline` of cues such as hop, take and crown. `playback` triggers [`CueStarted`] as each cue
//! falls due, and the pieces, the effects and the sounds observe that event. When no cues are left,
//! the pieces move to where the scene has them.
//!
//! Lengths are in board units: neighbouring points on the square board are 1 apart, the origin is
//! the board's centre, and y points up.
//!
//! # Adding an effect
//!
//! 1. Copy `effects/huff.rs`, and list the copy and its `plugin` in `effects/mod.rs`.
//! 2. Match the `Cue` that should start the effect. To start it from a `GameEvent` instead, replace
//!    the observer with a system in `BoardSystems::Prepare`, like `pieces::shake_when_refused`.
//! 3. Give the `ParticleEmitter` some [`Particle`]s, or call its `sparks` or `ripple`. The shapes
//!    are the variants of `Shape` in `materials.rs`.
//!
//! Particles keep the app awake, follow the speed and reduced-motion settings, and despawn
//! themselves. For an animation that is not made of particles, copy `tutorial_hand.rs`: a system in
//! `BoardSystems::Draw` advances by `Playback::delta`, and writes `RequestRedraw` in every frame
//! until it ends, because the app otherwise sleeps.

mod bake;
mod camera;
mod context;
mod effects;
mod highlights;
mod marks;
mod materials;
mod motion;
mod ordering;
mod pieces;
mod playback;
mod redraw;
mod shaders;
mod tutorial_hand;
mod tween;

use bevy::prelude::*;

pub(super) use self::{
    bake::{BoardThumbnails, PieceAtlas},
    pieces::{PieceTouchedDown, TouchdownKind},
    playback::CueStarted,
};
pub use self::{
    effects::Particle,
    highlights::PointerHighlight,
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
        redraw::plugin,
        playback::plugin,
        pieces::plugin,
        motion::plugin,
        marks::plugin,
        highlights::plugin,
        effects::plugin,
        tutorial_hand::plugin,
    ));
}
