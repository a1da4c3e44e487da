//! The three materials that everything on the board is drawn with, each on a plain square.

use bevy::{
    asset::uuid_handle,
    ecs::system::SystemParam,
    prelude::*,
    render::render_resource::{AsBindGroup, ShaderType},
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};

use crate::{
    app::shared::layout::PIECE_RADIUS,
    rules::{Piece, Side},
    store::Theme,
    view::Orientation,
};

pub(super) const SQUARE: Handle<Mesh> = uuid_handle!("6c1f0a52-0000-4c7e-9a41-a19e72e0e000");

/// Compiled into the program, so that it runs from any folder.
macro_rules! shader {
    ($name:literal) => {
        Shader::from_wgsl(include_str!(concat!("../../../assets/shaders/", $name)), $name)
    };
}

/// A blended material with one uniform and its own fragment shader.
macro_rules! material {
    ($name:ident, $uniform:ty, $shader:literal) => {
        #[derive(Asset, TypePath, AsBindGroup, Clone)]
        pub(super) struct $name {
            #[uniform(0)]
            pub look: $uniform,
        }

        impl $name {
            const SHADER: Handle<Shader> = uuid_handle!($shader);
        }

        impl Material2d for $name {
            fn fragment_shader() -> ShaderRef {
                Self::SHADER.into()
            }

            fn alpha_mode(&self) -> AlphaMode2d {
                AlphaMode2d::Blend
            }
        }
    };
}

material!(BoardMaterial, BoardLook, "6c1f0a52-0001-4c7e-9a41-a19e72e0e000");
material!(PieceMaterial, PieceLook, "6c1f0a52-0002-4c7e-9a41-a19e72e0e000");
material!(ShapeMaterial, ShapeLook, "6c1f0a52-0003-4c7e-9a41-a19e72e0e000");

/// Shaders that others import. An asset lives only while something holds its handle.
#[derive(Resource)]
struct ShaderLibrary(#[expect(dead_code, reason = "held, never read")] Vec<Handle<Shader>>);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        Material2dPlugin::<BoardMaterial>::default(),
        Material2dPlugin::<PieceMaterial>::default(),
        Material2dPlugin::<ShapeMaterial>::default(),
    ))
    .add_systems(PreStartup, add_assets);
}

fn add_assets(
    mut commands: Commands,
    mut shaders: ResMut<Assets<Shader>>,
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    let library = [
        shader!("common.wgsl"),
        shader!("andalus.wgsl"),
        shader!("comoros.wgsl"),
        shader!("plain.wgsl"),
    ];
    commands.insert_resource(ShaderLibrary(library.map(|shader| shaders.add(shader)).into()));
    shaders.insert(&BoardMaterial::SHADER, shader!("board.wgsl"))?;
    shaders.insert(&PieceMaterial::SHADER, shader!("piece.wgsl"))?;
    shaders.insert(&ShapeMaterial::SHADER, shader!("shape.wgsl"))?;
    meshes.insert(&SQUARE, Rectangle::from_length(1.0).into())?;
    Ok(())
}

// WebGL2 wants each uniform's size to be a multiple of 16 bytes, hence the unused fields.

/// See `board.wgsl`.
#[derive(ShaderType, Clone)]
pub(super) struct BoardLook {
    lines: [Vec4; BoardLook::ROOM],
    points: [Vec4; BoardLook::ROOM],
    corners: [Vec4; BoardLook::ROOM],
    labels: [Vec4; BoardLook::ROOM],
    counts: UVec4,
    pub size: Vec2,
    theme: u32,
    unused: f32,
}

impl BoardLook {
    const ROOM: usize = 32;
    const SHADOW: f32 = 0.3;

    /// A board that outgrows the shader's lists panics here, and so fails the test below.
    pub fn of(orientation: Orientation, theme: Theme) -> Self {
        let board = orientation.board;
        let spot = |point| Vec2::from(orientation.spot(point));
        let is_listed = |point| spot(point).min_element() >= 0.0;
        let lines = board.lines().zip(board.line_ends());
        let lines = lines.filter(|(line, _)| line.into_iter().any(is_listed));
        let padded = |[x, y]: [f32; 2]| Vec4::new(x, y, 0.0, 0.0);
        let points = board.points().into_iter().filter(|&point| is_listed(point));
        let lists: [Vec<Vec4>; 4] = [
            lines.map(|(_, [start, end])| Vec4::from((spot(start), spot(end)))).collect(),
            points.map(|point| padded(orientation.spot(point))).collect(),
            orientation.frame().into_iter().map(padded).collect(),
            orientation.labels().into_iter().map(|(_, place)| padded(place)).collect(),
        ];
        let counts = lists.each_ref().map(|list| list.len() as u32).into();
        let [lines, points, corners, labels] = lists.map(|list| {
            let mut slots = [Vec4::ZERO; Self::ROOM];
            slots[..list.len()].copy_from_slice(&list);
            slots
        });
        let size = 2.0 * (Vec2::from(orientation.reach()) + Self::SHADOW);
        Self { lines, points, corners, labels, counts, size, theme: theme as u32, unused: 0.0 }
    }
}

#[derive(ShaderType, Clone, Copy, Default, PartialEq)]
pub(super) struct PieceLook {
    pub dark: f32,
    pub king: f32,
    pub lift: f32,
    pub opacity: f32,
    /// Makes each piece's grain its own.
    pub seed: f32,
    pub size: f32,
    pub theme: u32,
    pub unused: f32,
}

impl PieceLook {
    /// The square's side in piece radii: room for a king's points and a raised piece's shadow.
    const SIZE: f32 = 4.4;
    pub const SQUARE_SIDE: f32 = Self::SIZE * PIECE_RADIUS;

    pub fn of(piece: Piece, theme: Theme) -> Self {
        let (dark, king) = (f32::from(piece.side() == Side::Black), f32::from(piece.is_king()));
        Self { dark, king, opacity: 1.0, size: Self::SIZE, theme: theme as u32, ..default() }
    }
}

#[derive(ShaderType, Clone, Copy, PartialEq)]
pub(super) struct ShapeLook {
    pub colour: LinearRgba,
    pub size: Vec2,
    kind: u32,
    stroke: f32,
    outline: LinearRgba,
}

/// In the order of the cases in `shape.wgsl`. Long shapes point along x.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    /// A disc, or a bar with round ends.
    Pill,
    Ring,
    DashedRing,
    Cross,
    Arrow,
    DashedArrow,
    Spark,
    Glow,
    Star,
    Crown,
    Streak,
    Corners,
}

impl Shape {
    const MARGIN: f32 = 0.05;

    pub fn sized(self, size: Vec2, colour: LinearRgba) -> ShapeLook {
        let size = size + 2.0 * Self::MARGIN;
        ShapeLook { colour, size, kind: self as u32, stroke: 0.022, outline: LinearRgba::NONE }
    }

    pub fn round(self, radius: f32, colour: LinearRgba) -> ShapeLook {
        self.sized(Vec2::splat(2.0 * radius), colour)
    }
}

impl ShapeLook {
    /// Sets half the width of its lines.
    pub fn stroke(self, stroke: f32) -> Self {
        Self { stroke, ..self }
    }

    pub fn outlined(self, outline: LinearRgba) -> Self {
        Self { outline, ..self }
    }
}

/// Its children are placed in board units. Only this entity knows the size of the window.
#[derive(Component)]
#[require(Transform, Visibility)]
pub(super) struct BoardRoot;

/// Spawns shapes on the board.
#[derive(SystemParam)]
pub(super) struct Brush<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub materials: ResMut<'w, Assets<ShapeMaterial>>,
    pub board: Single<'w, 's, Entity, With<BoardRoot>>,
}

impl Brush<'_, '_> {
    pub fn wipe(&mut self, entities: impl IntoIterator<Item = Entity>) {
        for entity in entities {
            self.commands.entity(entity).despawn();
        }
    }

    pub fn paint(
        &mut self,
        look: ShapeLook,
        at: Vec2,
        angle: f32,
        layer: f32,
    ) -> EntityCommands<'_> {
        self.commands.spawn((
            ChildOf(*self.board),
            Mesh2d(SQUARE),
            MeshMaterial2d(self.materials.add(ShapeMaterial { look })),
            Transform::from_translation(at.extend(layer))
                .with_rotation(Quat::from_rotation_z(angle))
                .with_scale(look.size.extend(1.0)),
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Preset;

    #[test]
    fn the_shader_is_given_every_line_of_every_board() {
        for (preset, is_turned) in Preset::EVERY.iter().flat_map(|it| [(it, false), (it, true)]) {
            let board = preset.rules().board();
            let orientation = Orientation { is_turned, ..Orientation::upright(board) };
            let look = BoardLook::of(orientation, Theme::default());
            let spot = |point| Vec2::from(orientation.spot(point));
            for from in board.points() {
                assert!(look.points.contains(&spot(from).abs().extend(0.0).extend(0.0)));
                for to in board.neighbours(from) {
                    let on_link = spot(from).lerp(spot(to), 0.3).abs();
                    let runs_through = |line: &Vec4| {
                        let segment = Segment2d::new(line.xy(), line.zw());
                        segment.closest_point(on_link).distance(on_link) < 0.001
                    };
                    let listed = &look.lines[..look.counts.x as usize];
                    assert!(listed.iter().any(runs_through), "{board:?}: {from} to {to}");
                }
            }
        }
    }
}
