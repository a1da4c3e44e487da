//! Shows where the pointer or the keyboard's cursor is.

use bevy::prelude::*;

use super::{
    context::BoardContext,
    materials::{Shape, ShapeSpawner},
    ordering::{BoardSystems, layer},
};
use crate::{
    app::shared::{
        BoardPointer, KeyboardCursor,
        theme::{linear, palette_of},
    },
    storage::Theme,
};

#[derive(Component)]
pub struct PointerHighlight;

#[derive(Resource, Default, PartialEq)]
struct HighlightState {
    hover: Option<Vec2>,
    cursor: Option<Vec2>,
    theme: Theme,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HighlightState>().add_systems(
        Update,
        (update_highlight_state, respawn_highlights.run_if(resource_changed::<HighlightState>))
            .chain()
            .in_set(BoardSystems::Draw),
    );
}

fn update_highlight_state(
    board: BoardContext,
    pointer: Res<BoardPointer>,
    cursor: Res<KeyboardCursor>,
    mut state: ResMut<HighlightState>,
) {
    let position_of = |point| board.position_of(point);
    state.set_if_neq(HighlightState {
        hover: pointer.hovered_choice(&board.scene, &board.layout).map(position_of),
        cursor: cursor.0.map(position_of),
        theme: board.settings.theme,
    });
}

fn respawn_highlights(
    state: Res<HighlightState>,
    old: Query<Entity, With<PointerHighlight>>,
    mut spawner: ShapeSpawner,
) {
    spawner.despawn_all(old);
    let palette = palette_of(state.theme);
    if let Some(at) = state.hover {
        let halo = Shape::Pill.round(0.46, linear(palette.choice).with_alpha(0.3));
        spawner.spawn_shape(halo, at, 0.0, layer::PATH + 0.6).insert(PointerHighlight);
    }
    if let Some(at) = state.cursor {
        let corners = Shape::Corners
            .round(0.49, linear(palette.cursor))
            .stroke(0.028)
            .outlined(linear(palette.mark_outline));
        spawner.spawn_shape(corners, at, 0.0, layer::PARTICLES).insert(PointerHighlight);
    }
}
