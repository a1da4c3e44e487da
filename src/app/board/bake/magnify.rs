//! Draws the board's part of the backdrop again, while it is magnified or dimmed.

use bevy::{
    core_pipeline::{Core2d, Core2dSystems, FullscreenShader},
    prelude::*,
    render::{
        Extract, Render, RenderApp, RenderSystems,
        render_resource::{
            BindGroup, BindGroupEntries, BindGroupLayoutDescriptor, BindGroupLayoutEntries,
            CachedRenderPipelineId, FilterMode, FragmentState, LoadOp, Operations, PipelineCache,
            RenderPassColorAttachment, RenderPassDescriptor, RenderPipelineDescriptor,
            SamplerBindingType, SamplerDescriptor, ShaderStages, ShaderType, StoreOp,
            TextureSampleType, UniformBuffer,
            binding_types::{sampler, texture_2d, uniform_buffer_sized},
        },
        renderer::{RenderContext, RenderDevice, RenderQueue, ViewQuery},
        view::ViewTarget,
    },
};

use super::backdrop::{Backdrop, bake_backdrop, copy_backdrop};
use crate::{
    app::{
        board::{shaders, spotlight::Spotlight},
        shared::{BoardZoom, CurrentTable, layout::Layout},
    },
    rules::Board,
};

/// The zoom pushes the board's frame out of its area, so the rim darkens to hide where it is cut.
const RIM_DARKNESS: f32 = 0.93;
const RIM_IS_DARKEST_AT_SCALE: f32 = 1.04;
/// In board units. Unless a frame runs along the area's edge, the shade dies away gradually.
const FRAMED_SHADE_FEATHER: f32 = 0.005;
const FRAMELESS_SHADE_FEATHER: f32 = 0.8;

/// `magnify.wgsl` documents the fields.
#[derive(ShaderType, Clone, Copy)]
struct MagnifyUniform {
    area: Vec4,
    window: Vec2,
    focus: Vec2,
    spot: Vec2,
    spot_radii: Vec2,
    scale: f32,
    darkness: f32,
    rim_darkness: f32,
    shade_feather: f32,
}

#[derive(Resource, Default)]
struct MagnifyPass {
    /// `None` while the board is neither magnified nor dimmed.
    uniform: Option<MagnifyUniform>,
    bindings: Option<BindGroup>,
    /// Made when it is first needed, so that the start does not wait for it.
    pipeline: Option<CachedRenderPipelineId>,
}

pub(super) fn plugin(app: &mut App) {
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .init_resource::<MagnifyPass>()
            .add_systems(ExtractSchedule, extract_uniform)
            .add_systems(
                Render,
                prepare_pass.after(bake_backdrop).in_set(RenderSystems::PrepareBindGroups),
            )
            .add_systems(Core2d, draw.after(copy_backdrop).in_set(Core2dSystems::Prepass));
    }
}

fn extract_uniform(
    layout: Extract<Res<Layout>>,
    zoom: Extract<Res<BoardZoom>>,
    spotlight: Extract<Res<Spotlight>>,
    table: Extract<Res<CurrentTable>>,
    mut pass: ResMut<MagnifyPass>,
) {
    let has_square_frame = table.theme.has_frame && layout.orientation.board == Board::Square;
    let (rim_darkness, shade_feather) = if has_square_frame {
        let share = f32::inverse_lerp(1.0, RIM_IS_DARKEST_AT_SCALE, zoom.scale);
        (RIM_DARKNESS * EaseFunction::SmoothStep.sample_clamped(share), FRAMED_SHADE_FEATHER)
    } else {
        (0.0, FRAMELESS_SHADE_FEATHER)
    };
    pass.bindings = None;
    pass.uniform = (zoom.scale > 1.0 || spotlight.darkness > 0.0).then(|| MagnifyUniform {
        area: (layout.board_area.min, layout.board_area.max).into(),
        window: layout.window,
        focus: layout.to_window(zoom.focus),
        spot: layout.to_window(spotlight.centre),
        spot_radii: Spotlight::RADII * layout.spacing,
        scale: zoom.scale,
        darkness: spotlight.darkness,
        rim_darkness,
        shade_feather: shade_feather * layout.spacing,
    });
}

fn prepare_pass(
    mut pass: ResMut<MagnifyPass>,
    backdrop: Res<Backdrop>,
    fullscreen: Res<FullscreenShader>,
    cache: Res<PipelineCache>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    let (Some(uniform), Some(texture)) = (pass.uniform, &backdrop.texture) else { return };
    let entries = BindGroupLayoutEntries::sequential(
        ShaderStages::FRAGMENT,
        (
            uniform_buffer_sized(false, None),
            texture_2d(TextureSampleType::Float { filterable: true }),
            sampler(SamplerBindingType::Filtering),
        ),
    );
    let layout = BindGroupLayoutDescriptor::new("magnify", &entries);
    pass.pipeline.get_or_insert_with(|| {
        let targets = vec![Some(texture.format().into())];
        cache.queue_render_pipeline(RenderPipelineDescriptor {
            label: Some("magnify".into()),
            layout: vec![layout.clone()],
            vertex: fullscreen.to_vertex_state(),
            fragment: Some(FragmentState { shader: shaders::MAGNIFY, targets, ..default() }),
            ..default()
        })
    });
    let mut buffer = UniformBuffer::from(uniform);
    buffer.write_buffer(&device, &queue);
    let view = texture.create_view(&default());
    let sampler =
        device.create_sampler(&SamplerDescriptor { mag_filter: FilterMode::Linear, ..default() });
    pass.bindings = Some(device.create_bind_group(
        "magnify",
        &cache.get_bind_group_layout(&layout),
        &BindGroupEntries::sequential((&buffer, &view, &sampler)),
    ));
}

fn draw(
    view: ViewQuery<&ViewTarget>,
    pass: Res<MagnifyPass>,
    cache: Res<PipelineCache>,
    mut context: RenderContext,
) {
    let pipeline = pass.pipeline.and_then(|id| cache.get_render_pipeline(id));
    let (Some(uniform), Some(bindings), Some(pipeline)) = (pass.uniform, &pass.bindings, pipeline)
    else {
        return;
    };
    let target = view.into_inner();
    let size = UVec2::new(target.main_texture().width(), target.main_texture().height());
    let to_pixels = |corner: Vec2| (corner / uniform.window * size.as_vec2()).as_uvec2().min(size);
    let area = URect::from_corners(to_pixels(uniform.area.xy()), to_pixels(uniform.area.zw()));
    let mut render_pass = context.command_encoder().begin_render_pass(&RenderPassDescriptor {
        label: Some("magnify"),
        color_attachments: &[Some(RenderPassColorAttachment {
            view: target.main_texture_view(),
            depth_slice: None,
            resolve_target: None,
            ops: Operations { load: LoadOp::Load, store: StoreOp::Store },
        })],
        ..default()
    });
    render_pass.set_scissor_rect(area.min.x, area.min.y, area.width(), area.height());
    render_pass.set_pipeline(pipeline);
    render_pass.set_bind_group(0, bindings, &[]);
    render_pass.draw(0..3, 0..1);
}
