//! A capture throws up the table's own dust, chips or leaves.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::RngExt;

use super::{emitter::ParticleEmitter, particles::Particle};
use crate::{
    app::{
        board::{context::BoardContext, materials::Shape, ordering::layer, playback::CueStarted},
        shared::{layout::PIECE_RADIUS, theme::linear},
    },
    theme::DebrisShape,
    view::Cue,
};

const PARTICLES_PER_CAPTURE: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(emit_debris);
}

fn emit_debris(started: On<CueStarted>, board: BoardContext, mut emitter: ResMut<ParticleEmitter>) {
    let Cue::Take { at, .. } = started.cue else { return };
    let debris = &board.table.theme.debris;
    for index in 0..PARTICLES_PER_CAPTURE {
        let angle = emitter.rng.random_range(0.0..TAU);
        let size = emitter.rng.random_range(0.6..1.0);
        let speed = emitter.rng.random_range(0.5..1.0);
        let outward = Vec2::from_angle(angle);
        let start = board.position_of(at) + outward * PIECE_RADIUS;
        let colour = linear(debris.colours[index % 2]);
        let particle = match debris.shape {
            DebrisShape::Dust => Particle {
                velocity: 1.6 * speed * outward,
                scale: [0.5, 1.4],
                layer: layer::OVER_PIECES,
                ..Particle::new(Shape::Glow.round(0.3 * size, colour), start, 0.9)
            },
            DebrisShape::Chip => Particle {
                velocity: 3.0 * speed * outward,
                spin: 14.0 * (speed - 0.75),
                scale: [1.2, 0.8],
                ..Particle::new(Shape::Chip.sized(size * Vec2::new(0.2, 0.12), colour), start, 0.7)
            },
            DebrisShape::Leaf => Particle {
                velocity: 2.2 * speed * outward,
                gravity: 0.7,
                spin: 8.0 * (speed - 0.75),
                ..Particle::new(Shape::Leaf.sized(size * Vec2::new(0.24, 0.1), colour), start, 1.0)
            },
        };
        emitter.emit(Particle { angle, ..particle });
    }
}
