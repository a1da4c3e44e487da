//! The camera, and the entity that turns board units into pixels.

use bevy::{camera::CameraMainTextureUsages, prelude::*, render::render_resource::TextureUsages};

use super::{materials::BoardRoot, ordering::BoardSystems};
use crate::app::shared::{BoardZoom, layout::Layout};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, spawn_camera_and_root).add_systems(
        Update,
        fit_board
            .run_if(resource_changed::<Layout>.or_eager(resource_changed::<BoardZoom>))
            .in_set(BoardSystems::Draw),
    );
}

fn spawn_camera_and_root(mut commands: Commands) {
    commands.spawn((
        Camera2d,
        // Each frame starts from a copy of the backdrop.
        Camera { clear_color: ClearColorConfig::None, ..default() },
        CameraMainTextureUsages::default().with(TextureUsages::COPY_DST),
        // The shaders smooth their own edges.
        Msaa::Off,
    ));
    commands.spawn(BoardRoot);
}

fn fit_board(
    layout: Res<Layout>,
    zoom: Res<BoardZoom>,
    mut root: Single<&mut Transform, With<BoardRoot>>,
) {
    let from_middle = layout.to_window(zoom.apply(Vec2::ZERO)) - layout.window / 2.0;
    root.translation = Vec3::new(from_middle.x, -from_middle.y, 0.0);
    root.scale = Vec2::splat(layout.spacing * zoom.scale).extend(1.0);
}
