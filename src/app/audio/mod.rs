//! `cues` chooses the effects and `music` steers the music. Both write `AudioCommand`s, which
//! `speaker` carries out in its platform's way. The `sound` module synthesises everything.

mod cues;
mod music;
mod queue;
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
pub mod speaker;

use bevy::prelude::*;

pub use self::cues::PlaySound;
pub(super) use crate::sound::Sound;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((queue::plugin, cues::plugin, music::plugin));
}
