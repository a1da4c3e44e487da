//! The camera, the board itself and the trays beside it.

use bevy::prelude::*;

use super::{
    materials::{BoardLook, BoardMaterial, BoardRoot, Brush, SQUARE, Shape},
    order::{BoardStep, layer},
    setting::Setting,
};
use crate::{
    app::shared::{Preferences, layout::Layout, theme::linear},
    rules::Side,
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

    let look = BoardLook::of(layout.orientation, preferences.theme);
    brush.commands.spawn((
        Surface,
        ChildOf(*brush.board),
        Transform::from_xyz(0.0, 0.0, layer::SURFACE).with_scale(look.size.extend(1.0)),
        Mesh2d(SQUARE),
        MeshMaterial2d(materials.add(BoardMaterial { look })),
    ));
    for side in Side::BOTH.into_iter().filter(|_| layout.has_trays) {
        let (middle, along) = layout.tray(side);
        let tray = Shape::Pill
            .sized(layout.tray_size(), linear(palette.tray))
            .outlined(linear(palette.accent.lerp_to_gamma(palette.tray, 0.6)));
        brush.paint(tray, middle, along.to_angle(), layer::PATH).insert(Surface);
    }
}
