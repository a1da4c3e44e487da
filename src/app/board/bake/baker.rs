//! Runs shaders once into a texture. This happens in the render world, which alone
//! knows whether the shader is ready.

use bevy::{
    asset::RenderAssetUsages,
    core_pipeline::FullscreenShader,
    ecs::system::SystemParam,
    image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor, ToExtents},
    prelude::*,
    render::{
        RenderApp, RenderStartup,
        render_resource::{
            BindGroup, BindGroupEntries, BindGroupLayoutDescriptor, BindGroupLayoutEntries,
            BlendState, BufferInitDescriptor, BufferUsages, ColorTargetState, FragmentState,
            Operations, PipelineCache, RenderPassColorAttachment, RenderPassDescriptor,
            RenderPipeline, RenderPipelineDescriptor, ShaderStages, ShaderType,
            SpecializedRenderPipeline, SpecializedRenderPipelines, Texture, TextureDimension,
            TextureFormat, TextureUsages, TextureViewDescriptor, VertexState,
            binding_types::uniform_buffer_sized,
            encase::{self, internal::WriteInto},
        },
        renderer::{RenderDevice, RenderQueue},
    },
};

const WHOLE_TEXTURE: Rect = Rect { min: Vec2::ZERO, max: Vec2::ONE };

/// The layers of a texture, from the bottom. The texture is baked again whenever they change.
#[derive(Clone, PartialEq)]
pub(super) struct BakeInput(Vec<BakeLayer>);

/// A shader whose colours have premultiplied alpha, and the bytes of its uniform.
#[derive(Clone, PartialEq)]
struct BakeLayer {
    shader: Handle<Shader>,
    uniform: Vec<u8>,
    /// The part of the texture that the shader runs on, from 0 to 1.
    area: Rect,
}

#[derive(SystemParam)]
pub(super) struct TextureBaker<'w> {
    pipeline: Res<'w, BakePipeline>,
    variants: ResMut<'w, SpecializedRenderPipelines<BakePipeline>>,
    cache: ResMut<'w, PipelineCache>,
    pub device: Res<'w, RenderDevice>,
    queue: Res<'w, RenderQueue>,
}

/// What every bake has in common: a triangle that covers the texture, and one uniform.
#[derive(Resource)]
struct BakePipeline {
    vertex: VertexState,
    layout: BindGroupLayoutDescriptor,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct BakePipelineKey {
    shader: Handle<Shader>,
    format: TextureFormat,
    is_blended: bool,
}

pub(super) fn plugin(app: &mut App) {
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(RenderStartup, add_pipeline);
    }
}

/// An image to bake into. Its last mip level is `reduction` times smaller, which is a power of 2.
pub(super) fn blank_image(size: UVec2, reduction: u32) -> Image {
    let mut image = Image::new_uninit(
        size.to_extents(),
        TextureDimension::D2,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );
    image.texture_descriptor.usage |= TextureUsages::RENDER_ATTACHMENT;
    image.texture_descriptor.mip_level_count = reduction.ilog2() + 1;
    image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
        mipmap_filter: ImageFilterMode::Nearest,
        ..ImageSamplerDescriptor::linear()
    });
    image
}

fn add_pipeline(mut commands: Commands, fullscreen: Res<FullscreenShader>) {
    let uniform = uniform_buffer_sized(false, None);
    let entries = BindGroupLayoutEntries::single(ShaderStages::FRAGMENT, uniform);
    let layout = BindGroupLayoutDescriptor::new("bake", &entries);
    commands.insert_resource(BakePipeline { vertex: fullscreen.to_vertex_state(), layout });
    commands.insert_resource(SpecializedRenderPipelines::<BakePipeline>::default());
}

impl SpecializedRenderPipeline for BakePipeline {
    type Key = BakePipelineKey;

    fn specialize(
        &self,
        BakePipelineKey { shader, format, is_blended }: BakePipelineKey,
    ) -> RenderPipelineDescriptor {
        let blend = is_blended.then_some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let targets = vec![Some(ColorTargetState { blend, ..format.into() })];
        RenderPipelineDescriptor {
            label: Some("bake".into()),
            layout: vec![self.layout.clone()],
            vertex: self.vertex.clone(),
            fragment: Some(FragmentState { shader, targets, ..default() }),
            ..default()
        }
    }
}

impl BakeInput {
    /// One layer that fills the texture.
    pub fn new(shader: Handle<Shader>, uniform: &(impl ShaderType + WriteInto)) -> Self {
        let mut input = Self(Vec::new());
        input.add_layer(shader, uniform, WHOLE_TEXTURE);
        input
    }

    pub fn add_layer(
        &mut self,
        shader: Handle<Shader>,
        uniform: &(impl ShaderType + WriteInto),
        area: Rect,
    ) {
        let mut buffer = encase::UniformBuffer::new(Vec::new());
        buffer.write(uniform).expect("a Vec grows to fit");
        let area = area.intersect(WHOLE_TEXTURE);
        self.0.push(BakeLayer { shader, uniform: buffer.into_inner(), area });
    }
}

impl TextureBaker<'_> {
    /// Fills every mip level of `texture`. Returns false while the shaders are still loading.
    pub fn bake(&mut self, BakeInput(layers): &BakeInput, texture: &Texture) -> bool {
        let mut draws = Vec::new();
        for (index, layer) in layers.iter().enumerate() {
            let shader = layer.shader.clone();
            let key = BakePipelineKey { shader, format: texture.format(), is_blended: index > 0 };
            let Some(pipeline) = self.compile(key) else { return false };
            draws.push((pipeline, self.bind_uniform(&layer.uniform), layer.area));
        }
        let mut encoder = self.device.create_command_encoder(&default());
        for base_mip_level in 0..texture.mip_level_count() {
            let level =
                TextureViewDescriptor { base_mip_level, mip_level_count: Some(1), ..default() };
            let view = texture.create_view(&level);
            let size = texture.size().mip_level_size(base_mip_level, TextureDimension::D2);
            let size = UVec2::new(size.width, size.height).as_vec2();
            let mut pass = encoder.begin_render_pass(&RenderPassDescriptor {
                label: Some("bake"),
                color_attachments: &[Some(RenderPassColorAttachment {
                    view: &view,
                    depth_slice: None,
                    resolve_target: None,
                    ops: Operations::default(),
                })],
                ..default()
            });
            for (pipeline, bindings, area) in &draws {
                let min = (area.min * size).floor().as_uvec2();
                let max = (area.max * size).ceil().as_uvec2();
                pass.set_scissor_rect(min.x, min.y, max.x - min.x, max.y - min.y);
                pass.set_pipeline(pipeline);
                pass.set_bind_group(0, bindings, &[]);
                pass.draw(0..3, 0..1);
            }
        }
        self.queue.submit([encoder.finish()]);
        true
    }

    /// Waits for the pipeline, so that a new theme shows in this frame rather than the next.
    fn compile(&mut self, key: BakePipelineKey) -> Option<RenderPipeline> {
        let id = self.variants.specialize(&self.cache, &self.pipeline, key);
        self.cache.block_on_render_pipeline(id);
        self.cache.get_render_pipeline(id).cloned()
    }

    fn bind_uniform(&self, contents: &[u8]) -> BindGroup {
        let buffer = self.device.create_buffer_with_data(&BufferInitDescriptor {
            label: Some("bake"),
            contents,
            usage: BufferUsages::UNIFORM,
        });
        let layout = self.cache.get_bind_group_layout(&self.pipeline.layout);
        let entries = BindGroupEntries::single(buffer.as_entire_binding());
        self.device.create_bind_group("bake", &layout, &entries)
    }
}
