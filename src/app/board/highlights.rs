//! Shows where the pointer or the keyboard's cursor is.

use bevy::prelude::*;

use super::{
    context::BoardContext,
    materials::{Shape, ShapeSpawner},
    ordering::{BoardSystems, layer},
};
use crate::{
    app::shared::{BoardPointer, KeyboardCursor, theme::linear},
    storage::Theme,
};

#[derive(Component)]
pub struct PointerHighlight;

#[derive(Clone, Copy, Default, PartialEq)]
struct HighlightState {
    hover: Option<Vec2>,
    cursor: Option<Vec2>,
    theme: Theme,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_highlights.in_set(BoardSystems::Draw));
}

fn draw_highlights(
    setting: BoardContext,
    pointer: Res<BoardPointer>,
    cursor: Res<KeyboardCursor>,
    old: Query<Entity, With<PointerHighlight>>,
    mut brush: ShapeSpawner,
    mut drawn: Local<HighlightState>,
) {
    let place = |point| setting.position_of(point);
    let wanted = HighlightState {
        hover: pointer.hovered_choice(&setting.scene, &setting.layout).map(place),
        cursor: cursor.0.map(place),
        theme: setting.preferences.theme,
    };
    if std::mem::replace(&mut *drawn, wanted) == wanted {
        return;
    }
    brush.despawn_all(old);
    let palette = setting.palette();
    if let Some(at) = wanted.hover {
        let halo = Shape::Pill.round(0.46, linear(palette.choice).with_alpha(0.3));
        brush.spawn_shape(halo, at, 0.0, layer::PATH + 0.6).insert(PointerHighlight);
    }
    if let Some(at) = wanted.cursor {
        let corners = Shape::Corners
            .round(0.49, linear(palette.cursor))
            .stroke(0.028)
            .outlined(linear(palette.mark_outline));
        brush.spawn_shape(corners, at, 0.0, layer::PARTICLES).insert(PointerHighlight);
    }
}
