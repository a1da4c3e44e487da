//! A small picture of each board, cut out along its edge, for the menus' diagrams.

use bevy::{
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        extract_resource::{ExtractResource, ExtractResourcePlugin},
        render_asset::RenderAssets,
        render_resource::TextureId,
        texture::GpuImage,
    },
};

use super::{
    oven::{Oven, blank_image},
    scenery::SceneryLook,
};
use crate::{
    app::{
        board::{order::BoardStep, shaders},
        shared::{Preferences, layout::Layout},
    },
    rules::{Board, Preset},
    store::Theme,
    view::Orientation,
};

/// Beyond the frame, in board units. A sandbank needs this much for its shore.
const MARGIN: f32 = 0.3;
/// The longer side in pixels, on a plain screen and on a fine one.
const LENGTHS: [u32; 2] = [256, 512];
const LENGTH_IN_LAST_LEVEL: u32 = 32;

#[derive(Resource, ExtractResource, Clone, Default)]
pub(in crate::app) struct Miniatures {
    pub images: Vec<(Board, Handle<Image>)>,
    length: u32,
    theme: Theme,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Miniatures>()
        .add_plugins(ExtractResourcePlugin::<Miniatures>::default())
        .add_systems(Update, fit_miniatures.in_set(BoardStep::Direct));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(Render, bake_miniatures.in_set(RenderSystems::PrepareBindGroups));
    }
}

impl Miniatures {
    /// Half the width and half the height of the upright picture, in board units.
    pub fn reach(board: Board) -> Vec2 {
        Vec2::from(Orientation::upright(board).reach()) + MARGIN
    }
}

fn fit_miniatures(
    window: Single<&Window>,
    layout: Res<Layout>,
    preferences: Res<Preferences>,
    mut miniatures: ResMut<Miniatures>,
    mut images: ResMut<Assets<Image>>,
) {
    let length = LENGTHS[usize::from(layout.zoom * window.scale_factor() > 1.0)];
    if miniatures.length != length {
        let mut boards = Preset::EVERY.iter().map(|it| it.rules().board()).collect::<Vec<_>>();
        boards.dedup();
        let blank = |board| {
            let reach = Miniatures::reach(board);
            let size = (reach / reach.max_element() * length as f32).round().as_uvec2();
            (board, images.add(blank_image(size, length / LENGTH_IN_LAST_LEVEL)))
        };
        (miniatures.length, miniatures.images) = (length, boards.into_iter().map(blank).collect());
    }
    miniatures.map_unchanged(|it| &mut it.theme).set_if_neq(preferences.theme);
}

fn bake_miniatures(
    miniatures: If<Res<Miniatures>>,
    images: Res<RenderAssets<GpuImage>>,
    mut oven: Oven,
    mut baked: Local<Vec<Option<(TextureId, Theme)>>>,
) {
    baked.resize(miniatures.images.len(), None);
    for ((board, image), baked) in miniatures.images.iter().zip(&mut baked) {
        let Some(GpuImage { texture, .. }) = images.get(image) else { continue };
        let wanted = Some((texture.id(), miniatures.theme));
        let look = || SceneryLook::cut_out(*board, Miniatures::reach(*board));
        if *baked != wanted && oven.bake(shaders::SCENERY, miniatures.theme, look(), texture) {
            *baked = wanted;
        }
    }
}
