//! Keeps the scenery in a texture, and starts every frame with a copy of it.
//!
//! The texture is a twin of the one that the camera draws into. So it is as sharp as the screen,
//! and it fits the graphics card whenever the window does.

use bevy::{
    core_pipeline::{Core2d, Core2dSystems},
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{Texture, TextureDescriptor, TextureUsages},
        renderer::{RenderContext, RenderDevice, ViewQuery},
        view::ViewTarget,
    },
};

use super::{baker::TextureBaker, scenery::Scenery};
use crate::app::board::shaders;

#[derive(Resource, Default)]
struct Backdrop {
    texture: Option<Texture>,
    baked: Option<Scenery>,
}

pub(super) fn plugin(app: &mut App) {
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .init_resource::<Backdrop>()
            .add_systems(Render, bake_backdrop.in_set(RenderSystems::PrepareBindGroups))
            .add_systems(Core2d, copy_backdrop.in_set(Core2dSystems::Prepass));
    }
}

fn bake_backdrop(
    target: Single<&ViewTarget>,
    scenery: If<Res<Scenery>>,
    mut backdrop: ResMut<Backdrop>,
    mut oven: TextureBaker,
) {
    let (Backdrop { texture, baked: shows }, screen) = (&mut *backdrop, target.main_texture());
    let is_twin = |it: &Texture| it.size() == screen.size() && it.format() == screen.format();
    if let Some(outgrown) = texture.take_if(|texture| !is_twin(texture)) {
        outgrown.destroy();
        *shows = None;
    }
    let texture = texture.get_or_insert_with(|| create_matching_texture(screen, &oven.device));
    let scenery: &Scenery = &scenery;
    if shows.as_ref() != Some(scenery)
        && oven.bake(shaders::SCENERY, scenery.theme, &scenery.uniform, texture)
    {
        *shows = Some(scenery.clone());
    }
}

fn create_matching_texture(screen: &Texture, device: &RenderDevice) -> Texture {
    device.create_texture(&TextureDescriptor {
        label: Some("backdrop"),
        size: screen.size(),
        mip_level_count: 1,
        sample_count: 1,
        dimension: screen.dimension(),
        format: screen.format(),
        usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC,
        view_formats: &[],
    })
}

/// A copy runs no shader, which makes it far cheaper than a textured square without a graphics card.
fn copy_backdrop(
    view: ViewQuery<&ViewTarget>,
    backdrop: Res<Backdrop>,
    mut context: RenderContext,
) {
    if let Some(texture) = &backdrop.texture {
        let screen = view.into_inner().main_texture();
        context.command_encoder().copy_texture_to_texture(
            texture.as_image_copy(),
            screen.as_image_copy(),
            screen.size(),
        );
    }
}
