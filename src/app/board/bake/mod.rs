//! Wood grain and carving are too expensive to compute in every frame, so their shaders run once,
//! into textures.

pub(in crate::app) mod atlas;
mod backdrop;
mod baker;
mod images;
mod magnify;
pub(in crate::app) mod previews;
mod scenery;
pub(in crate::app) mod thumbnails;

use bevy::prelude::*;

pub(in crate::app) use self::images::{BakedImageKey, BakedImages};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        baker::plugin,
        scenery::plugin,
        backdrop::plugin,
        magnify::plugin,
        images::plugin,
        atlas::plugin,
        previews::plugin,
        thumbnails::plugin,
    ));
}
