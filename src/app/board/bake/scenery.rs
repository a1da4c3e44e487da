//! The uniforms for the static parts: `scenery.wgsl` draws the ground, the board and the trays, and
//! `prop.wgsl` the things that lie round them.

use bevy::{
    prelude::*,
    render::{
        extract_resource::{ExtractResource, ExtractResourcePlugin},
        render_resource::ShaderType,
    },
};

use super::baker::BakeInput;
use crate::{
    app::{
        board::{
            ordering::BoardSystems,
            redraw::request_redraw,
            shaders::{BakeShaders, ThemeShaders},
        },
        shared::{
            CurrentTable,
            layout::{Layout, PROP_REACH, PropSpot, prop_spots},
        },
    },
    rules::{Board, Side},
    theme::Theme,
    view::Orientation,
};

/// The length of the shader's lists.
const MAX_LIST_LEN: usize = 32;

#[derive(Resource, ExtractResource, Clone)]
pub(super) struct Scenery(pub BakeInput);

/// `scenery.wgsl` documents the fields of this struct and of the two below.
#[derive(ShaderType, Clone, PartialEq)]
pub(super) struct SceneryUniform {
    board: BoardUniform,
    trays: TraysUniform,
    upper_left: Vec2,
    lower_right: Vec2,
    luminance_range: Vec2,
    spacing: f32,
    zoom: f32,
    is_cut_out: u32,
}

#[derive(ShaderType, Clone, PartialEq)]
struct BoardUniform {
    lines: [Vec4; MAX_LIST_LEN],
    points: [Vec4; MAX_LIST_LEN],
    corners: [Vec4; MAX_LIST_LEN],
    /// The border's ornament leaves a gap at each of these, where `ui/coordinates.rs` writes.
    coordinates: [Vec4; MAX_LIST_LEN],
    /// How many entries of each of the four lists are in use.
    counts: UVec4,
}

#[derive(ShaderType, Clone, Default, PartialEq)]
struct TraysUniform {
    axes: [Vec4; 2],
    end_slots: [Vec4; 2],
    size: Vec2,
    pitch: f32,
    count: u32,
}

#[derive(ShaderType)]
struct PropUniform {
    upper_left: Vec2,
    lower_right: Vec2,
    centre: Vec2,
    radius: f32,
    index: u32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(ExtractResourcePlugin::<Scenery>::default()).add_systems(
        Update,
        (update_scenery, request_redraw)
            .run_if(resource_changed::<Layout>.or_eager(resource_changed::<CurrentTable>))
            .in_set(BoardSystems::Draw),
    );
}

fn update_scenery(
    layout: Res<Layout>,
    table: Res<CurrentTable>,
    mut shaders: ThemeShaders,
    mut commands: Commands,
) {
    let Some(shaders) = shaders.get(table.theme) else { return };
    let luminance_range = table.theme.palette.legible_luminance();
    let on_board =
        |PropSpot { centre, radius }| layout.to_board(centre).extend(radius / layout.spacing);
    let uniform = SceneryUniform {
        board: BoardUniform::of(layout.orientation),
        trays: if layout.has_trays { TraysUniform::of(&layout) } else { default() },
        upper_left: layout.to_board(Vec2::ZERO),
        lower_right: layout.to_board(layout.window),
        luminance_range: luminance_range.into_inner().into(),
        spacing: layout.spacing,
        zoom: (layout.window.min_element() / 800.0).max(1.0),
        is_cut_out: 0,
    };
    let props = prop_spots(&layout).into_iter().map(on_board);
    commands.insert_resource(Scenery(uniform.with_props(&shaders, props)));
}

impl SceneryUniform {
    /// The board alone, with no room left for coordinates.
    pub fn cut_out(board: Board, half_size: Vec2) -> Self {
        let mut board = BoardUniform::of(Orientation::upright(board));
        board.counts.w = 0;
        Self {
            board,
            trays: default(),
            upper_left: half_size * Vec2::new(-1.0, 1.0),
            lower_right: half_size * Vec2::new(1.0, -1.0),
            luminance_range: Vec2::new(0.0, 1.0),
            spacing: 100.0,
            zoom: 1.0,
            is_cut_out: 1,
        }
    }

    /// The square board on its ground.
    pub fn preview(theme: &Theme, half_size: Vec2) -> Self {
        Self {
            luminance_range: theme.palette.legible_luminance().into_inner().into(),
            is_cut_out: 0,
            ..Self::cut_out(Board::Square, half_size)
        }
    }

    /// Takes each prop's centre and radius. A prop is a layer of its own, because a software
    /// renderer runs every branch of a shader for every pixel.
    pub fn with_props(
        &self,
        shaders: &BakeShaders,
        props: impl IntoIterator<Item = Vec3>,
    ) -> BakeInput {
        let Self { upper_left, lower_right, .. } = *self;
        let to_uv = |position: Vec2| (position - upper_left) / (lower_right - upper_left);
        let mut input = BakeInput::new(shaders.scenery.clone(), self);
        for (prop, index) in props.into_iter().zip(0..) {
            let (centre, radius) = (prop.xy(), prop.z);
            let reach = PROP_REACH * radius;
            let area = Rect::from_corners(to_uv(centre - reach), to_uv(centre + reach));
            let uniform = PropUniform { upper_left, lower_right, centre, radius, index };
            input.add_layer(shaders.prop.clone(), &uniform, area);
        }
        input
    }
}

impl BoardUniform {
    /// A board that outgrows the shader's lists panics here, and so fails the test below.
    fn of(orientation: Orientation) -> Self {
        let board = orientation.board;
        let position_of = |point| Vec2::from(orientation.position_of(point));
        let is_listed = |point| position_of(point).min_element() >= 0.0;
        let lines = board.lines().zip(board.line_ends());
        let lines = lines.filter(|(line, _)| line.into_iter().any(is_listed));
        let padded = |[x, y]: [f32; 2]| Vec4::new(x, y, 0.0, 0.0);
        let points = board.points().into_iter().filter(|&point| is_listed(point));
        let lists: [Vec<Vec4>; 4] = [
            lines
                .map(|(_, [start, end])| Vec4::from((position_of(start), position_of(end))))
                .collect(),
            points.map(|point| padded(orientation.position_of(point))).collect(),
            orientation.frame().into_iter().map(padded).collect(),
            orientation.coordinates().into_iter().map(|(_, place)| padded(place)).collect(),
        ];
        let counts = lists.each_ref().map(|list| list.len() as u32).into();
        let [lines, points, corners, coordinates] = lists.map(|list| {
            let mut slots = [Vec4::ZERO; MAX_LIST_LEN];
            slots[..list.len()].copy_from_slice(&list);
            slots
        });
        Self { lines, points, corners, coordinates, counts }
    }
}

impl TraysUniform {
    fn of(layout: &Layout) -> Self {
        let last = layout.orientation.board.pieces_per_side() - 1;
        let ends = |side| (layout.tray_slot(side, 0), layout.tray_slot(side, last)).into();
        Self {
            axes: Side::BOTH.map(|side| layout.tray(side).into()),
            end_slots: Side::BOTH.map(ends),
            size: layout.tray_size(),
            pitch: layout.tray_pitch(),
            count: 2,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Preset;

    #[test]
    fn the_shader_is_given_every_line_of_every_board() {
        for (preset, is_turned) in Preset::ALL.iter().flat_map(|it| [(it, false), (it, true)]) {
            let board = preset.rules().board();
            let orientation = Orientation { is_rotated: is_turned, ..Orientation::upright(board) };
            let uniform = BoardUniform::of(orientation);
            let position_of = |point| Vec2::from(orientation.position_of(point));
            for from in board.points() {
                assert!(uniform.points.contains(&position_of(from).abs().extend(0.0).extend(0.0)));
                for to in board.neighbours(from) {
                    let on_link = position_of(from).lerp(position_of(to), 0.3).abs();
                    let runs_through = |line: &Vec4| {
                        let segment = Segment2d::new(line.xy(), line.zw());
                        segment.closest_point(on_link).distance(on_link) < 0.001
                    };
                    let listed = &uniform.lines[..uniform.counts.x as usize];
                    assert!(listed.iter().any(runs_through), "{board:?}: {from} to {to}");
                }
            }
        }
    }

    #[test]
    fn the_uniforms_suit_webgl() {
        SceneryUniform::assert_uniform_compat();
        assert_eq!(SceneryUniform::min_size().get() % 16, 0);
        assert_eq!(PropUniform::min_size().get() % 16, 0);
    }
}
