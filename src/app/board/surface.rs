//! The camera, the board itself and the trays beside it.

use bevy::prelude::*;

use super::{
    materials::{BoardLook, BoardMaterial, BoardRoot, Brush, SQUARE, Shape},
    order::{BoardStep, layer},
    setting::Setting,
};
use crate::{
    app::shared::{
        Preferences,
        layout::{BOARD_REACH, Layout, TRAY_SIZE, spot},
        theme::linear,
    },
    rules::{Side, board},
};

#[derive(Component)]
struct Surface;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, spawn_camera_and_root).add_systems(
        Update,
        (fit_board, draw_surface)
            .run_if(resource_changed::<Layout>.or_else(resource_changed::<Preferences>))
            .in_set(BoardStep::Draw),
    );
}

fn spawn_camera_and_root(mut commands: Commands) {
    // The shaders smooth their own edges.
    commands.spawn((Camera2d, Msaa::Off));
    commands.spawn(BoardRoot);
}

fn fit_board(layout: Res<Layout>, mut root: Single<&mut Transform, With<BoardRoot>>) {
    let from_middle = layout.board_centre - layout.window / 2.0;
    root.translation = Vec3::new(from_middle.x, -from_middle.y, 0.0);
    root.scale = Vec3::new(layout.spacing, layout.spacing, 1.0);
}

fn draw_surface(
    setting: Setting,
    old: Query<Entity, With<Surface>>,
    mut brush: Brush,
    mut materials: ResMut<Assets<BoardMaterial>>,
    mut ground: ResMut<ClearColor>,
) {
    let (Setting { layout, preferences, .. }, palette) = (&setting, setting.palette());
    brush.wipe(old);
    ground.0 = linear(palette.ground).into();

    // The extra is for the board's shadow.
    let mut look =
        BoardLook { size: 2.0 * BOARD_REACH + 0.6, theme: preferences.theme as u32, ..default() };
    for (slot, (start, end)) in look.lines.iter_mut().zip(board::lines()) {
        let (start, end) = (spot(start, Side::White), spot(end, Side::White));
        *slot = Vec4::new(start.x, start.y, end.x, end.y);
    }
    brush.commands.spawn((
        Surface,
        ChildOf(*brush.board),
        Transform::from_xyz(0.0, 0.0, layer::SURFACE)
            .with_scale(Vec3::new(look.size, look.size, 1.0)),
        Mesh2d(SQUARE),
        MeshMaterial2d(materials.add(BoardMaterial { look })),
    ));
    for side in Side::BOTH.into_iter().filter(|_| layout.has_trays) {
        let (middle, along) = layout.tray(side, Side::White);
        let tray = Shape::Pill
            .sized(TRAY_SIZE, linear(palette.tray))
            .outlined(linear(palette.accent.lerp_to_gamma(palette.tray, 0.6)));
        brush.paint(tray, middle, along.to_angle(), layer::PATH).insert(Surface);
    }
}
