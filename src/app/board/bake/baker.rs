//! Runs a shader once over the whole of a texture. This happens in the render world, which alone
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
            BindGroupEntries, BindGroupLayoutDescriptor, BindGroupLayoutEntries,
            BufferInitDescriptor, BufferUsages, FragmentState, Operations, PipelineCache,
            RenderPassColorAttachment, RenderPassDescriptor, RenderPipelineDescriptor,
            ShaderStages, ShaderType, SpecializedRenderPipeline, SpecializedRenderPipelines,
            Texture, TextureDimension, TextureFormat, TextureUsages, TextureViewDescriptor,
            VertexState,
            binding_types::uniform_buffer_sized,
            encase::{self, internal::WriteInto},
        },
        renderer::{RenderDevice, RenderQueue},
    },
};

/// A shader, and the bytes of its uniform. A texture is baked again whenever these change.
#[derive(Clone, PartialEq)]
pub(super) struct BakeInput {
    shader: Handle<Shader>,
    uniform: Vec<u8>,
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
        BakePipelineKey { shader, format }: BakePipelineKey,
    ) -> RenderPipelineDescriptor {
        let targets = vec![Some(format.into())];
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
    pub fn new(shader: Handle<Shader>, uniform: &(impl ShaderType + WriteInto)) -> Self {
        let mut buffer = encase::UniformBuffer::new(Vec::new());
        buffer.write(uniform).expect("a Vec grows to fit");
        Self { shader, uniform: buffer.into_inner() }
    }
}

impl TextureBaker<'_> {
    /// Fills every mip level of `texture`. Returns false while the shaders are still loading.
    pub fn bake(&mut self, input: &BakeInput, texture: &Texture) -> bool {
        let key = BakePipelineKey { shader: input.shader.clone(), format: texture.format() };
        let id = self.variants.specialize(&self.cache, &self.pipeline, key);
        // Wait for the pipeline, so that a new theme shows in this frame rather than the next.
        self.cache.block_on_render_pipeline(id);
        let Some(pipeline) = self.cache.get_render_pipeline(id) else { return false };

        let buffer = self.device.create_buffer_with_data(&BufferInitDescriptor {
            label: Some("bake"),
            contents: &input.uniform,
            usage: BufferUsages::UNIFORM,
        });
        let layout = self.cache.get_bind_group_layout(&self.pipeline.layout);
        let entries = BindGroupEntries::single(buffer.as_entire_binding());
        let bindings = self.device.create_bind_group("bake", &layout, &entries);
        let mut encoder = self.device.create_command_encoder(&default());
        for base_mip_level in 0..texture.mip_level_count() {
            let level =
                TextureViewDescriptor { base_mip_level, mip_level_count: Some(1), ..default() };
            let view = texture.create_view(&level);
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
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, &bindings, &[]);
            pass.draw(0..3, 0..1);
        }
        self.queue.submit([encoder.finish()]);
        true
    }
}
