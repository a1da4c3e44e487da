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
//! 1. Copy `effects/huff.rs` for a burst of [`Particle`]s, `effects/route.rs` for a [`Beam`] of
//!    light, or `effects/missed_jump.rs` for an entity with a component and a system of its own.
//!    List the copy and its `plugin` in `effects/mod.rs`.
//! 2. Match the `Cue` that should start the effect. The cues' durations are in
//!    `view/timeline/timing.rs`, and an effect's own timings are the constants at the top of its file.
//! 3. Choose its shapes from `Shape` in `materials.rs`. Ask for a flash with `ShowFlash`, which
//!    limits their rate.
//!
//! Particles, and entities with an [`EffectTimer`], keep the app awake, follow the speed setting,
//! slow motion and hurrying, and despawn themselves. Under reduced motion there are no particles or
//! flashes; any other effect checks `Settings::reduced_motion` itself.

mod bake;
mod camera;
mod context;
mod effects;
mod highlights;
mod marks;
mod materials;
mod ordering;
mod pieces;
mod playback;
mod redraw;
mod shaders;
mod spotlight;
mod tutorial_hand;

use bevy::prelude::*;

pub(super) use self::bake::{BakedImageKey, BakedImages, atlas, previews, thumbnails};
pub use self::{
    effects::{Beam, ChainCount, EffectTimer, Flash, MissedJumpGhost, Particle},
    highlights::{DropTarget, PointerHighlight},
    pieces::{BoardPiece, PieceLocation, PieceTouchedDown, Pose, TouchdownKind},
    playback::CueStarted,
    spotlight::Spotlight,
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
        marks::plugin,
        highlights::plugin,
        effects::plugin,
        tutorial_hand::plugin,
    ));
}
