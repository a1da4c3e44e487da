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
    baker::{TextureBaker, blank_image},
    scenery::SceneryUniform,
};
use crate::{
    app::{
        board::{ordering::BoardSystems, shaders},
        shared::layout::Layout,
    },
    rules::{Board, Preset},
    storage::Settings,
    storage::Theme,
    view::Orientation,
};

/// The margin round the frame, in board units. The Comoros theme needs this much for its shore.
const MARGIN: f32 = 0.3;
/// The longer side in pixels, at normal and at high pixel density.
const SIZES: [u32; 2] = [256, 512];
const LAST_MIP_SIZE: u32 = 32;

#[derive(Resource, ExtractResource, Clone, Default)]
pub(in crate::app) struct BoardThumbnails {
    pub images: Vec<(Board, Handle<Image>)>,
    size: u32,
    theme: Theme,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardThumbnails>()
        .add_plugins(ExtractResourcePlugin::<BoardThumbnails>::default())
        .add_systems(Update, resize_thumbnails.in_set(BoardSystems::Prepare));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(Render, bake_thumbnails.in_set(RenderSystems::PrepareBindGroups));
    }
}

impl BoardThumbnails {
    /// Half the width and half the height of the upright picture, in board units.
    pub fn half_size(board: Board) -> Vec2 {
        Vec2::from(Orientation::upright(board).half_size()) + MARGIN
    }
}

fn resize_thumbnails(
    window: Single<&Window>,
    layout: Res<Layout>,
    settings: Res<Settings>,
    mut thumbnails: ResMut<BoardThumbnails>,
    mut images: ResMut<Assets<Image>>,
) {
    let longer_side = SIZES[usize::from(layout.zoom * window.scale_factor() > 1.0)];
    if thumbnails.size != longer_side {
        let mut boards = Preset::ALL.iter().map(|it| it.rules().board()).collect::<Vec<_>>();
        boards.dedup();
        let blank = |board| {
            let half_size = BoardThumbnails::half_size(board);
            let size =
                (half_size / half_size.max_element() * longer_side as f32).round().as_uvec2();
            (board, images.add(blank_image(size, longer_side / LAST_MIP_SIZE)))
        };
        (thumbnails.size, thumbnails.images) =
            (longer_side, boards.into_iter().map(blank).collect());
    }
    thumbnails.map_unchanged(|it| &mut it.theme).set_if_neq(settings.theme);
}

fn bake_thumbnails(
    thumbnails: If<Res<BoardThumbnails>>,
    images: Res<RenderAssets<GpuImage>>,
    mut baker: TextureBaker,
    mut baked: Local<Vec<Option<(TextureId, Theme)>>>,
) {
    baked.resize(thumbnails.images.len(), None);
    for ((board, image), baked) in thumbnails.images.iter().zip(&mut baked) {
        let Some(GpuImage { texture, .. }) = images.get(image) else { continue };
        let wanted = Some((texture.id(), thumbnails.theme));
        let uniform = || SceneryUniform::cut_out(*board, BoardThumbnails::half_size(*board));
        if *baked != wanted && baker.bake(shaders::SCENERY, thumbnails.theme, uniform(), texture) {
            *baked = wanted;
        }
    }
}
