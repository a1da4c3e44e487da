//! A small picture of each board, cut out along its edge, for the menus' diagrams.

use bevy::prelude::*;

use super::{
    baker::BakeInput,
    images::{BakeRequests, BakedImageKey},
    scenery::SceneryUniform,
};
use crate::{
    app::{
        board::{ordering::BoardSystems, shaders::ThemeShaders},
        shared::{CurrentTable, layout::Layout},
    },
    rules::Board,
    view::Orientation,
};

/// The margin round the frame, in board units. The Comoros theme needs this much for its shore.
const MARGIN: f32 = 0.3;
/// The longer side in pixels, at normal and at high pixel density.
const SIZES: [u32; 2] = [256, 512];
const LAST_MIP_SIZE: u32 = 32;

/// The boards that a diagram has shown so far. The others are not baked.
#[derive(Resource, Clone, Default, PartialEq)]
pub(in crate::app) struct WantedThumbnails(pub Vec<Board>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WantedThumbnails>();
    let is_stale = resource_changed::<Layout>
        .or_eager(resource_changed::<WantedThumbnails>)
        .or_eager(resource_changed::<CurrentTable>)
        .or_eager(on_message::<bevy::window::WindowScaleFactorChanged>);
    app.add_systems(Update, update_thumbnails.run_if(is_stale).in_set(BoardSystems::Prepare));
}

/// Half the width and half the height of the upright picture, in board units.
pub(in crate::app) fn half_size(board: Board) -> Vec2 {
    Vec2::from(Orientation::upright(board).half_size()) + MARGIN
}

fn update_thumbnails(
    window: Single<&Window>,
    layout: Res<Layout>,
    table: Res<CurrentTable>,
    wanted: Res<WantedThumbnails>,
    mut shaders: ThemeShaders,
    mut requests: BakeRequests,
) {
    let Some(shaders) = shaders.get(table.theme) else { return };
    let longer_side = SIZES[usize::from(layout.zoom * window.scale_factor() > 1.0)];
    for &board in &wanted.0 {
        let half_size = half_size(board);
        let size = (half_size / half_size.max_element() * longer_side as f32).round().as_uvec2();
        let uniform = SceneryUniform::cut_out(board, half_size);
        let input = BakeInput::new(shaders.scenery.clone(), &uniform);
        requests.request(BakedImageKey::Thumbnail(board), size, longer_side / LAST_MIP_SIZE, input);
    }
}
