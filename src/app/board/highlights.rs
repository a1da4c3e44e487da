//! Shows where the pointer or the keyboard's cursor is, and where a dragged piece would land.

use bevy::prelude::*;

use super::{
    context::BoardContext,
    materials::{PieceUniform, Shape, ShapeSpawner},
    ordering::{BoardSystems, layer},
};
use crate::{
    app::shared::{BoardPointer, KeyboardCursor, theme::linear},
    rules::Piece,
    theme::Theme,
};

const TARGET_RADIUS: f32 = 0.62;
/// The ring has to show all round a fingertip.
const MIN_TOUCH_TARGET_PIXELS: f32 = 40.0;
const TARGET_GHOST_OPACITY: f32 = 0.55;

#[derive(Component)]
pub struct PointerHighlight;

/// The point that a dragged piece would land on, if it were released now.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct DropTarget {
    position: Vec2,
    radius: f32,
    piece: Piece,
}

#[derive(Resource, Default, PartialEq)]
struct HighlightState {
    drop_target: Option<DropTarget>,
    hover: Option<Vec2>,
    cursor: Option<Vec2>,
    theme: &'static Theme,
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
    let is_dragging = pointer.drag(&board.scene, &board.layout).is_some();
    let hovered = pointer.hovered_choice(&board.scene, &board.layout);
    state.set_if_neq(HighlightState {
        drop_target: drop_target(&board, &pointer),
        hover: if is_dragging { None } else { hovered.map(position_of) },
        cursor: cursor.0.map(position_of),
        theme: board.table.theme,
    });
}

fn drop_target(board: &BoardContext, pointer: &BoardPointer) -> Option<DropTarget> {
    let BoardContext { scene, layout, .. } = board;
    let (from, _) = pointer.drag(scene, layout)?;
    let to = pointer.hovered_choice(scene, layout)?;
    let piece_at =
        |point| scene.pieces.iter().find(|(at, _)| *at == point).map(|&(_, piece)| piece);
    if to == from || (piece_at(to).is_some() && !scene.is_editable) {
        return None;
    }
    let min_radius = if pointer.is_touch { MIN_TOUCH_TARGET_PIXELS / layout.spacing } else { 0.0 };
    let radius = TARGET_RADIUS.max(min_radius);
    Some(DropTarget { position: board.position_of(to), radius, piece: piece_at(from)? })
}

fn respawn_highlights(
    state: Res<HighlightState>,
    old: Query<Entity, With<PointerHighlight>>,
    mut spawner: ShapeSpawner,
) {
    spawner.despawn_all(old);
    let palette = &state.theme.palette;
    if let Some(target @ DropTarget { position, radius, piece }) = state.drop_target {
        let ring = Shape::Ring.round(radius, linear(palette.target)).stroke(0.035);
        let ring = ring.outlined(linear(palette.mark_outline));
        spawner
            .spawn_shape(ring, position, 0.0, layer::OVER_PIECES)
            .insert((PointerHighlight, target));
        let ghost = PieceUniform::of(piece).with_opacity(TARGET_GHOST_OPACITY);
        spawner.spawn_piece(ghost, position, layer::PIECES + 0.5).insert(PointerHighlight);
    }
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
