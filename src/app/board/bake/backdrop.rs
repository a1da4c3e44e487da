//! Keeps the scenery in a texture, and starts every frame with a copy of it.
//!
//! The texture has the size and format of the camera's target. So it is as sharp as the screen,
//! and within the graphics card's limits whenever the window is.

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

use super::{
    baker::{BakeInput, TextureBaker},
    scenery::Scenery,
};

#[derive(Resource, Default)]
pub(super) struct Backdrop {
    pub texture: Option<Texture>,
    baked: Option<BakeInput>,
}

pub(super) fn plugin(app: &mut App) {
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .init_resource::<Backdrop>()
            .add_systems(Render, bake_backdrop.in_set(RenderSystems::PrepareBindGroups))
            .add_systems(Core2d, copy_backdrop.in_set(Core2dSystems::Prepass));
    }
}

pub(super) fn bake_backdrop(
    target: Single<&ViewTarget>,
    scenery: If<Res<Scenery>>,
    mut backdrop: ResMut<Backdrop>,
    mut baker: TextureBaker,
) {
    let Backdrop { texture, baked } = &mut *backdrop;
    let screen = target.main_texture();
    let matches_screen =
        |it: &Texture| it.size() == screen.size() && it.format() == screen.format();
    if let Some(stale) = texture.take_if(|texture| !matches_screen(texture)) {
        stale.destroy();
        *baked = None;
    }
    let texture = texture.get_or_insert_with(|| create_matching_texture(screen, &baker.device));
    let Scenery(input) = &**scenery;
    if baked.as_ref() != Some(input) && baker.bake(input, texture) {
        *baked = Some(input.clone());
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
        usage: TextureUsages::RENDER_ATTACHMENT
            | TextureUsages::COPY_SRC
            | TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    })
}

/// A copy runs no shader, so under software rendering it is far cheaper than a textured quad.
pub(super) fn copy_backdrop(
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
