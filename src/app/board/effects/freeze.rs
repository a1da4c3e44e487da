//! Frost closes in on a man that freezes on the far row. `piece.wgsl` draws the ice that stays.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::RngExt;

use super::{emitter::ParticleEmitter, particles::Particle};
use crate::{
    app::board::{context::BoardContext, materials::Shape, playback::CueStarted},
    view::Cue,
};

/// The share of the cue after which the ice has closed.
const CLOSING_SHARE: f32 = 0.6;
const SNOW_SECONDS: f32 = 0.9;
const SHARDS: u8 = 12;
const ICE: Srgba = Srgba::rgb(0.72, 0.9, 1.0);
const DEEP_ICE: Srgba = Srgba::rgb(0.1, 0.36, 0.62);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(emit_frost);
}

fn emit_frost(started: On<CueStarted>, board: BoardContext, mut emitter: ResMut<ParticleEmitter>) {
    let Cue::Freeze(at) = started.cue else { return };
    let at = board.position_of(at);
    let closing = CLOSING_SHARE * started.duration;
    let shard = Shape::Pill.sized(Vec2::new(0.3, 0.045), ICE.into()).outlined(DEEP_ICE.into());
    let flake = Shape::Spark.round(0.1, ICE.into()).outlined(DEEP_ICE.into());
    for index in 0..SHARDS {
        let angle = TAU * f32::from(index) / f32::from(SHARDS);
        let outward = Vec2::from_angle(angle);
        emitter.emit(Particle {
            angle,
            velocity: -outward * 0.5 / closing,
            speed_retention: 1.0,
            ..Particle::new(shard, at + outward * 0.95, 1.1 * closing)
        });
        let speed = emitter.rng.random_range(0.5..1.5);
        emitter.emit(Particle {
            age: -closing,
            velocity: outward * speed,
            gravity: 0.9,
            spin: speed,
            scale: [1.2, 0.5],
            ..Particle::new(flake, at + outward * 0.35, SNOW_SECONDS)
        });
    }
    emitter.ring(at, 0.8, ICE.into(), closing);
}
