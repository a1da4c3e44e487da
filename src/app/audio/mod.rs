//! `cues` chooses sounds, `synth` generates them, and `speaker`, which differs by platform,
//! plays them.

mod cues;
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
pub mod speaker;
mod synth;

pub(super) use self::{
    cues::{PlaySound, plugin},
    synth::Sound,
};
