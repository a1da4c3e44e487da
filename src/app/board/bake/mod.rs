//! Wood grain and carving are too dear to work out in every frame, so they are baked into textures.

mod atlas;
mod backdrop;
mod miniatures;
mod oven;
mod scenery;

use bevy::prelude::*;

pub(in crate::app) use self::{atlas::Atlas, miniatures::Miniatures};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        oven::plugin,
        scenery::plugin,
        backdrop::plugin,
        atlas::plugin,
        miniatures::plugin,
    ));
}
