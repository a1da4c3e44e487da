//! Promotion: a crown falls on the piece, and bursts into light as it lands.

use bevy::prelude::*;

use super::{emitter::ParticleEmitter, flash::ShowFlash, timer::EffectTimer};
use crate::{
    app::{
        board::{
            context::BoardContext,
            materials::{Shape, ShapeMaterial, ShapeSpawner},
            ordering::{BoardSystems, layer},
            playback::CueStarted,
        },
        shared::theme::linear,
    },
    view::{Cue, Mover},
};

const FADE_IN_SECONDS: f32 = 0.1;
const FLASH_SECONDS: f32 = 0.45;
const CROWN_RADIUS: f32 = 0.25;
/// Where the crown starts its fall: how many times larger, and how far above the piece.
const START_SCALE: f32 = 1.6;
const START_OFFSET: Vec2 = Vec2::new(0.0, 0.42);
const GOLD: Srgba = Srgba::rgb(1.0, 0.8, 0.3);
const OUTLINE: Srgba = Srgba::rgb(0.25, 0.13, 0.03);

#[derive(Component)]
struct FallingCrown {
    target: Vec2,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_crown)
        .add_observer(emit_burst)
        .add_systems(Update, draw_crown.in_set(BoardSystems::Draw));
}

fn spawn_crown(started: On<CueStarted>, board: BoardContext, mut spawner: ShapeSpawner) {
    let Cue::CrownFalls(at) = started.cue else { return };
    let target = board.position_of(at);
    let crown = Shape::Crown.round(CROWN_RADIUS, GOLD.into()).outlined(OUTLINE.into());
    let timer = EffectTimer::new(started.duration).delayed(-started.elapsed);
    spawner
        .spawn_shape(crown, target, 0.0, layer::PARTICLES)
        .insert((FallingCrown { target }, timer));
}

fn draw_crown(
    board: BoardContext,
    mut crowns: Query<(
        &FallingCrown,
        &EffectTimer,
        &mut Transform,
        &MeshMaterial2d<ShapeMaterial>,
    )>,
    mut materials: ResMut<Assets<ShapeMaterial>>,
) {
    for (crown, timer, mut transform, material) in &mut crowns {
        let Some(mut material) = materials.get_mut(material) else { continue };
        // The crown hangs for a moment, and then drops.
        let fallen = EaseFunction::CubicIn.sample_clamped(timer.progress());
        let height = if board.settings.reduced_motion() { 0.0 } else { 1.0 - fallen };
        material.uniform.colour.alpha = (timer.age / FADE_IN_SECONDS).min(1.0);
        transform.translation = (crown.target + START_OFFSET * height).extend(layer::PARTICLES);
        transform.rotation = Quat::from_rotation_z(0.25 * height * (1.0 - 2.0 * timer.progress()));
        transform.scale = (material.uniform.size * 1.0.lerp(START_SCALE, height)).extend(1.0);
    }
}

fn emit_burst(
    started: On<CueStarted>,
    board: BoardContext,
    mut emitter: ResMut<ParticleEmitter>,
    mut commands: Commands,
) {
    let Cue::Crown(at) = started.cue else { return };
    let position = board.position_of(at);
    let colour = linear(board.palette().sparks[0]);
    emitter.ring(position, 1.0, colour, 0.0);
    if started.mover != Mover::Opponent {
        commands.trigger(ShowFlash { position, radius: 1.9, colour, seconds: FLASH_SECONDS });
        emitter.rays(position, 12, 1.0, colour, 0.0);
        emitter.sparks(position, 36, 5.0, 0.0);
    }
}
