//! The two materials that pieces, marks and particles are drawn with, each on a quad.

use bevy::{
    asset::uuid_handle,
    ecs::system::SystemParam,
    mesh::MeshVertexBufferLayoutRef,
    prelude::*,
    render::render_resource::{
        AsBindGroup, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin},
};

use super::{
    bake::{BakedImageKey, BakedImages},
    ordering::BoardSystems,
    shaders,
};
use crate::{
    app::shared::layout::PIECE_RADIUS,
    rules::{Piece, Side},
};

const QUAD: Handle<Mesh> = uuid_handle!("6c1f0a52-0000-4c7e-9a41-a19e72e0e000");

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(ShaderVariant)]
pub(super) struct PieceMaterial {
    #[uniform(0)]
    pub uniform: PieceUniform,
    #[texture(1)]
    #[sampler(2)]
    atlas: Handle<Image>,
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(ShaderVariant)]
pub(super) struct ShapeMaterial {
    #[uniform(0)]
    pub uniform: ShapeUniform,
}

/// A software renderer runs every branch of a shader, so each shader keeps its costly parts under
/// `#ifdef DETAILED`, and is compiled with and without them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct ShaderVariant {
    is_detailed: bool,
}

impl From<&PieceMaterial> for ShaderVariant {
    fn from(material: &PieceMaterial) -> Self {
        Self { is_detailed: material.uniform.frost > 0.0 }
    }
}

impl From<&ShapeMaterial> for ShaderVariant {
    fn from(material: &ShapeMaterial) -> Self {
        let simple =
            [Shape::Pill, Shape::Ring, Shape::Spark, Shape::Glow, Shape::Streak, Shape::Beam];
        Self { is_detailed: !simple.map(|shape| shape as u32).contains(&material.uniform.kind) }
    }
}

impl ShaderVariant {
    fn apply(self, descriptor: &mut RenderPipelineDescriptor) {
        if let Some(fragment) = descriptor.fragment.as_mut().filter(|_| self.is_detailed) {
            fragment.shader_defs.push("DETAILED".into());
        }
    }
}

impl Material2d for PieceMaterial {
    fn fragment_shader() -> ShaderRef {
        shaders::PIECE.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        key.bind_group_data.apply(descriptor);
        Ok(())
    }
}

impl Material2d for ShapeMaterial {
    fn fragment_shader() -> ShaderRef {
        shaders::SHAPE.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        key.bind_group_data.apply(descriptor);
        Ok(())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        Material2dPlugin::<PieceMaterial>::default(),
        Material2dPlugin::<ShapeMaterial>::default(),
    ))
    .add_systems(PreStartup, add_quad_mesh)
    .add_systems(
        Update,
        update_atlas_handles.run_if(resource_changed::<BakedImages>).in_set(BoardSystems::Draw),
    );
}

fn add_quad_mesh(mut meshes: ResMut<Assets<Mesh>>) -> Result {
    Ok(meshes.insert(&QUAD, Rectangle::from_length(1.0).into())?)
}

fn atlas_in(images: &BakedImages) -> Handle<Image> {
    images.get(BakedImageKey::Atlas).cloned().unwrap_or_default()
}

fn update_atlas_handles(images: Res<BakedImages>, mut materials: ResMut<Assets<PieceMaterial>>) {
    for (_, material) in materials.iter_mut() {
        material.atlas = atlas_in(&images);
    }
}

// WebGL2 wants each uniform's size to be a multiple of 16 bytes.

/// `piece.wgsl` documents the fields.
#[derive(ShaderType, Clone, Copy, Default, PartialEq)]
pub(super) struct PieceUniform {
    pub screen_to_face: Vec4,
    pub edge: Vec2,
    pub king: f32,
    pub lift: f32,
    pub opacity: f32,
    pub frost: f32,
    pub shade: f32,
    pub glow: f32,
    /// The lowest bit is 0 for White and 1 for Black. The other bits choose the piece's grain.
    variant: u32,
}

impl PieceUniform {
    pub fn of(piece: Piece) -> Self {
        let variant = u32::from(piece.side() == Side::Black);
        let screen_to_face = Mat2::IDENTITY.to_cols_array().into();
        Self { screen_to_face, king: piece.is_king().into(), opacity: 1.0, variant, ..default() }
    }

    pub fn with_grain(self, grain: u32) -> Self {
        Self { variant: self.variant % 2 + 2 * grain, ..self }
    }

    pub fn with_opacity(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    /// Sizes the quad to just fit the piece and its shadow. `piece.wgsl` has the same formula.
    pub fn transform(&self, at: Vec2, layer: f32) -> Transform {
        let side =
            PIECE_RADIUS * (2.7 + 0.4 * self.king + 1.3 * self.lift) * (1.0 + 0.24 * self.lift);
        Transform::from_translation(at.extend(layer)).with_scale(Vec3::new(side, side, 1.0))
    }
}

#[derive(ShaderType, Clone, Copy, PartialEq)]
pub(super) struct ShapeUniform {
    pub colour: LinearRgba,
    pub size: Vec2,
    kind: u32,
    stroke: f32,
    outline: LinearRgba,
}

/// `shape.wgsl` numbers its cases in this order. Long shapes point along x.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    /// A disc, or a bar with round ends.
    Pill,
    Ring,
    DashedRing,
    /// A diagonal cross.
    Cross,
    /// Points along x, like the other long shapes.
    Arrow,
    DashedArrow,
    /// A thin star with four points.
    Spark,
    /// Fades out from its centre, so it looks much smaller than its size. For a dot, use `Pill`.
    Glow,
    /// A solid star with eight points.
    Star,
    Crown,
    /// A soft line that fades towards its tail.
    Streak,
    /// The four corners of a square.
    Corners,
    /// Arrowheads in a row.
    Chevrons,
    /// A ring with eight points.
    Sun,
    Hand,
    /// A bright line with a glow round it.
    Beam,
    /// A splinter with three corners.
    Chip,
    Leaf,
    /// A pole with a triangular flag, and one with a square flag.
    Pennant,
    Flag,
}

impl Shape {
    /// Room round a shape for its soft edge. `shape.wgsl` has the same constant.
    const MARGIN: f32 = 0.05;

    pub fn sized(self, size: Vec2, colour: LinearRgba) -> ShapeUniform {
        let size = size + 2.0 * Self::MARGIN;
        ShapeUniform { colour, size, kind: self as u32, stroke: 0.022, outline: LinearRgba::NONE }
    }

    pub fn round(self, radius: f32, colour: LinearRgba) -> ShapeUniform {
        self.sized(Vec2::splat(2.0 * radius), colour)
    }
}

impl ShapeUniform {
    /// Half the size of the shape's bounding box when the shape is rotated by `angle`.
    pub fn half_extents(&self, angle: f32) -> Vec2 {
        let (half, rotation) = (self.size / 2.0 - Shape::MARGIN, Vec2::from_angle(angle).abs());
        Vec2::new(half.dot(rotation), half.dot(rotation.yx()))
    }

    /// Sets half the width of the shape's lines.
    pub fn stroke(self, stroke: f32) -> Self {
        Self { stroke, ..self }
    }

    pub fn outlined(self, outline: LinearRgba) -> Self {
        Self { outline, ..self }
    }
}

/// The parent of everything on the board. Its transform converts board units to pixels.
#[derive(Component)]
#[require(Transform, Visibility)]
pub(super) struct BoardRoot;

/// Spawns shapes and pieces on the board.
#[derive(SystemParam)]
pub(super) struct ShapeSpawner<'w, 's> {
    commands: Commands<'w, 's>,
    shapes: ResMut<'w, Assets<ShapeMaterial>>,
    pieces: ResMut<'w, Assets<PieceMaterial>>,
    images: Res<'w, BakedImages>,
    board: Single<'w, 's, Entity, With<BoardRoot>>,
}

impl ShapeSpawner<'_, '_> {
    pub fn despawn_all(&mut self, entities: impl IntoIterator<Item = Entity>) {
        for entity in entities {
            self.commands.entity(entity).despawn();
        }
    }

    pub fn spawn_piece(
        &mut self,
        uniform: PieceUniform,
        at: Vec2,
        layer: f32,
    ) -> EntityCommands<'_> {
        let material = self.pieces.add(PieceMaterial { uniform, atlas: atlas_in(&self.images) });
        self.commands.spawn((
            ChildOf(*self.board),
            Mesh2d(QUAD),
            MeshMaterial2d(material),
            uniform.transform(at, layer),
        ))
    }

    pub fn spawn_shape(
        &mut self,
        uniform: ShapeUniform,
        at: Vec2,
        angle: f32,
        layer: f32,
    ) -> EntityCommands<'_> {
        self.commands.spawn((
            ChildOf(*self.board),
            Mesh2d(QUAD),
            MeshMaterial2d(self.shapes.add(ShapeMaterial { uniform })),
            Transform::from_translation(at.extend(layer))
                .with_rotation(Quat::from_rotation_z(angle))
                .with_scale(uniform.size.extend(1.0)),
        ))
    }
}
