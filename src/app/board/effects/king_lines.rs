//! Light runs along each line that a new king commands, and marks the points where it can land.

use bevy::prelude::*;

use super::{beam::Beam, emitter::ParticleEmitter, particles::Particle, timer::EffectTimer};
use crate::{
    app::{
        board::{
            context::BoardContext,
            materials::{Shape, ShapeSpawner},
            ordering::layer,
            playback::CueStarted,
        },
        shared::theme::linear,
    },
    view::Cue,
};

/// In board units a second.
const SPEED: f32 = 10.0;
/// How long a line stays lit once the light has reached its end, and how long it takes to go out.
const HOLD_SECONDS: f32 = 0.35;
const GO_OUT_SECONDS: f32 = 0.3;
const WIDTH: f32 = 0.44;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(light_line);
}

fn light_line(
    started: On<CueStarted>,
    board: BoardContext,
    mut emitter: ResMut<ParticleEmitter>,
    mut spawner: ShapeSpawner,
) {
    let Cue::KingLine { from, to } = started.cue else { return };
    let [king, end] = [from, to].map(|point| board.position_of(point));
    let seconds = king.distance(end) / SPEED;
    let lifetime = seconds + HOLD_SECONDS + GO_OUT_SECONDS;
    let beam = Beam::new(king, end, board.colour_for(started.mover), seconds);
    Beam { width: WIDTH, tail_seconds: GO_OUT_SECONDS, ..beam }
        .spawn(EffectTimer::new(lifetime).delayed(-started.elapsed), &mut spawner);

    // Unlike the marks of targets, since there is nothing to tap. Pieces hide the ones beneath them.
    let star = Shape::Spark.round(0.3, linear(board.palette().sparks[1]));
    for point in board.scene.board.between(from, to).into_iter().chain([to]) {
        let delay = king.distance(board.position_of(point)) / SPEED;
        emitter.emit(Particle {
            age: -delay,
            scale: [1.25, 1.0],
            layer: layer::UNDER_PIECES,
            ..Particle::new(star, board.position_of(point), lifetime - delay)
        });
    }
}
