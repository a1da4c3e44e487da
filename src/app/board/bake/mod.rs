//! Wood grain and carving are too expensive to compute in every frame, so their shaders run once,
//! into textures.

mod atlas;
mod backdrop;
mod baker;
mod magnify;
mod scenery;
mod thumbnails;

use bevy::prelude::*;

pub(in crate::app) use self::{atlas::PieceAtlas, thumbnails::BoardThumbnails};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        baker::plugin,
        scenery::plugin,
        backdrop::plugin,
        magnify::plugin,
        atlas::plugin,
        thumbnails::plugin,
    ));
}
