//! Before a huff, a ghost of the offender makes the jump that it missed.

use bevy::prelude::*;

use super::timer::EffectTimer;
use crate::{
    app::board::{
        context::BoardContext,
        materials::{PieceMaterial, PieceUniform, ShapeSpawner},
        ordering::{BoardSystems, layer},
        pieces::BoardPiece,
        playback::CueStarted,
    },
    rules::Piece,
    view::{Cue, Mark},
};

/// The shares of the cue at which the jump starts and ends.
const TAKE_OFF: f32 = 0.15;
const LANDING: f32 = 0.65;
const FADE_SECONDS: f32 = 0.12;
const OPACITY: f32 = 0.75;
const GLOW: f32 = 0.8;

#[derive(Component)]
pub struct MissedJumpGhost {
    from: Vec2,
    to: Vec2,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_ghost).add_systems(Update, draw_ghost.in_set(BoardSystems::Draw));
}

fn spawn_ghost(
    started: On<CueStarted>,
    board: BoardContext,
    pieces: Query<&BoardPiece>,
    mut spawner: ShapeSpawner,
) {
    let Cue::ShowMissedJump(at) = started.cue else { return };
    let Some(offender) = pieces.iter().find(|piece| piece.point() == Some(at)) else { return };
    for mark in &board.scene.huff_marks {
        let Mark::Missed(jump) = mark else { continue };
        let [from, to] = [jump.from(), jump.to()].map(|point| board.position_of(point));
        // An offender that was crowned by the step that it made instead was still a man.
        let piece = board.scene.huff_marks.iter().find_map(|mark| match *mark {
            Mark::Ghost(point, piece) if point == jump.from() => Some(piece),
            _ => None,
        });
        let uniform = PieceUniform::of(piece.unwrap_or(Piece::man(offender.side)));
        let timer = EffectTimer::new(started.duration + FADE_SECONDS);
        spawner
            .spawn_piece(uniform, from, layer::IN_FLIGHT)
            .insert((MissedJumpGhost { from, to }, timer));
    }
}

fn draw_ghost(
    board: BoardContext,
    mut ghosts: Query<(
        &MissedJumpGhost,
        &EffectTimer,
        &mut Transform,
        &MeshMaterial2d<PieceMaterial>,
    )>,
    mut materials: ResMut<Assets<PieceMaterial>>,
) {
    for (ghost, timer, mut transform, material) in &mut ghosts {
        let Some(mut material) = materials.get_mut(material) else { continue };
        let t = f32::inverse_lerp(TAKE_OFF, LANDING, timer.progress()).clamp(0.0, 1.0);
        let lift = if board.settings.reduced_motion() { 0.0 } else { 4.0 * t * (1.0 - t) };
        material.uniform.lift = lift;
        material.uniform.glow = GLOW;
        material.uniform.opacity = OPACITY * timer.envelope(FADE_SECONDS, FADE_SECONDS);
        let position = ghost.from.lerp(ghost.to, t) + Vec2::Y * 0.2 * lift;
        *transform = material.uniform.transform(position, layer::IN_FLIGHT);
    }
}
