//! Promotion: a crown comes down on the piece, and bursts into light as it lands.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{emitter::ParticleEmitter, particles::Particle};
use crate::{
    app::{
        board::{context::BoardContext, materials::Shape, ordering::layer, playback::CueStarted},
        shared::theme::linear,
    },
    view::Cue,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_crown);
}

fn on_crown(started: On<CueStarted>, board: BoardContext, mut emitter: ResMut<ParticleEmitter>) {
    if let Cue::Crown(at) = started.cue {
        emit_crowning(&mut emitter, board.position_of(at), started.duration);
    }
}

pub(super) fn emit_crowning(emitter: &mut ParticleEmitter, at: Vec2, duration: f32) {
    let palette = &emitter.style.palette;
    let gold = linear(palette.sparks[0]);
    let landing = 0.42 * duration;
    let crown = Shape::Crown.round(0.24, gold).outlined(linear(palette.mark_outline));
    emitter.emit(Particle {
        velocity: Vec2::NEG_Y * 0.5 / landing,
        speed_retention: 0.6,
        scale: [3.0, 1.0],
        ..Particle::new(crown, at + Vec2::Y * 0.55, landing * 1.3)
    });
    let glow = Particle {
        age: -landing,
        layer: layer::OVER_PIECES,
        ..Particle::new(Shape::Glow.round(1.3, gold), at, 0.9)
    };
    emitter.emit(Particle { scale: [0.5, 1.2], ..glow });
    for ray in 0..12 {
        let angle = ray as f32 * TAU / 12.0;
        let outward = Vec2::from_angle(angle);
        emitter.emit(Particle {
            shape: Shape::Streak.sized(Vec2::new(0.9, 0.14), gold),
            angle,
            position: at + outward * 0.5,
            velocity: outward * 2.2,
            lifetime: 0.6,
            ..glow
        });
    }
    emitter.ripple(at, 0.95, gold, landing);
    emitter.sparks(at, 44, 5.0, landing);
}
