//! Shows where the pointer or the keyboard's cursor is.

use bevy::prelude::*;

use super::{
    BoardScene, BoardStep, layer,
    materials::{Brush, Shape},
    pointer::Pointer,
};
use crate::{
    app::{
        Preferences,
        layout::{Layout, spot},
        theme::{linear, palette_of},
    },
    play::Theme,
    rules::Point,
};

/// The point that Enter would choose.
#[derive(Resource, Default)]
pub struct BoardCursor(pub Option<Point>);

#[derive(Component)]
pub struct Highlight;

#[derive(Clone, Copy, Default, PartialEq)]
struct Wanted {
    hover: Option<Vec2>,
    cursor: Option<Vec2>,
    theme: Theme,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardCursor>().add_systems(Update, draw_highlights.in_set(BoardStep::Draw));
}

fn draw_highlights(
    (scene, layout, preferences): (Res<BoardScene>, Res<Layout>, Res<Preferences>),
    (pointer, cursor): (Res<Pointer>, Res<BoardCursor>),
    old: Query<Entity, With<Highlight>>,
    mut brush: Brush,
    mut drawn: Local<Wanted>,
) {
    let place = |point| spot(point, scene.viewpoint);
    let wanted = Wanted {
        hover: pointer.hovered_choice(&scene, &layout).map(place),
        cursor: cursor.0.map(place),
        theme: preferences.theme,
    };
    if std::mem::replace(&mut *drawn, wanted) == wanted {
        return;
    }
    old.iter().for_each(|entity| brush.commands.entity(entity).despawn());
    let palette = palette_of(wanted.theme);
    if let Some(at) = wanted.hover {
        let halo = Shape::Pill.round(0.46, linear(palette.choice).with_alpha(0.3));
        brush.paint(halo, at, 0.0, layer::PATH + 0.6).insert(Highlight);
    }
    if let Some(at) = wanted.cursor {
        let corners = Shape::Corners
            .round(0.49, linear(palette.cursor))
            .stroke(0.028)
            .outlined(linear(palette.mark_outline));
        brush.paint(corners, at, 0.0, layer::PARTICLES).insert(Highlight);
    }
}
