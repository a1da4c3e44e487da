//! `cues` chooses a sound for whatever happens. The speaker, which differs by platform, plays it.

mod cues;
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
pub mod speaker;
mod synth;

pub(super) use self::{
    cues::{PlaySound, plugin},
    synth::Sound,
};
