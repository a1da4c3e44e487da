//! The baked images: the atlas of pieces, and the small pictures that the menus show.

use std::collections::HashMap;

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        extract_resource::{ExtractResource, ExtractResourcePlugin},
        render_asset::RenderAssets,
        render_resource::TextureId,
        texture::GpuImage,
    },
};

use super::baker::{BakeInput, TextureBaker, blank_image};
use crate::{progress::Prize, rules::Board};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::app) enum BakedImageKey {
    /// The pieces on the current table.
    Atlas,
    /// A board on the current table, cut out along its edge.
    Thumbnail(Board),
    /// The table of the theme with this id.
    TablePreview(&'static str),
    /// A small atlas of that theme's pieces.
    PiecesPreview { theme: &'static str, is_fine: bool },
}

#[derive(Clone)]
struct BakedImage {
    handle: Handle<Image>,
    size: UVec2,
    input: BakeInput,
}

#[derive(Resource, ExtractResource, Clone, Default)]
pub(in crate::app) struct BakedImages(HashMap<BakedImageKey, BakedImage>);

/// Asks the renderer to bake images.
#[derive(SystemParam)]
pub(super) struct BakeRequests<'w> {
    pub baked: ResMut<'w, BakedImages>,
    assets: ResMut<'w, Assets<Image>>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BakedImages>().add_plugins(ExtractResourcePlugin::<BakedImages>::default());
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(Render, bake_images.in_set(RenderSystems::PrepareBindGroups));
    }
}

impl BakedImageKey {
    pub fn of_prize(prize: Prize) -> Self {
        match prize {
            Prize::Table(theme) => Self::TablePreview(theme.id),
            Prize::Pieces(set) => Self::PiecesPreview { theme: set.theme.id, is_fine: set.is_fine },
        }
    }
}

impl BakedImages {
    pub fn get(&self, key: BakedImageKey) -> Option<&Handle<Image>> {
        self.0.get(&key).map(|image| &image.handle)
    }

    pub fn iter(&self) -> impl Iterator<Item = (BakedImageKey, &Handle<Image>)> {
        self.0.iter().map(|(&key, image)| (key, &image.handle))
    }
}

impl BakeRequests<'_> {
    /// Does nothing if the image is up to date. Its last mip level is `reduction` times smaller.
    pub fn request(&mut self, key: BakedImageKey, size: UVec2, reduction: u32, input: BakeInput) {
        let handle = match self.baked.0.get(&key) {
            Some(image) if image.size == size && image.input == input => return,
            Some(image) if image.size == size => image.handle.clone(),
            _ => self.assets.add(blank_image(size, reduction)),
        };
        self.baked.0.insert(key, BakedImage { handle, size, input });
    }
}

fn bake_images(
    wanted: If<Res<BakedImages>>,
    gpu_images: Res<RenderAssets<GpuImage>>,
    mut baker: TextureBaker,
    mut done: Local<HashMap<BakedImageKey, (TextureId, BakeInput)>>,
) {
    let BakedImages(images) = &**wanted;
    for (&key, BakedImage { handle, input, .. }) in images {
        let Some(GpuImage { texture, .. }) = gpu_images.get(handle) else { continue };
        let is_done = done.get(&key).is_some_and(|(id, used)| *id == texture.id() && used == input);
        if !is_done && baker.bake(input, texture) {
            done.insert(key, (texture.id(), input.clone()));
        }
    }
}
