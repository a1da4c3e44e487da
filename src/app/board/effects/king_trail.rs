//! The trail that a king leaves when it moves over empty points.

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
    app.add_observer(emit_trail);
}

fn emit_trail(started: On<CueStarted>, board: BoardContext, mut emitter: ResMut<ParticleEmitter>) {
    let Cue::Hop { from, to, jump_index, .. } = started.cue else { return };
    let victims = usize::from(jump_index.is_some());
    if board.scene.board.between(from, to).len() <= victims {
        return;
    }
    let (from, to) = (board.position_of(from), board.position_of(to));
    let colour = linear(board.palette().sparks[0]).with_alpha(0.7);
    let shape = Shape::Streak.sized(Vec2::new(0.9, 0.42), colour);
    let segments = (from.distance(to) * 4.0) as u8;
    for segment in 1..segments {
        // Each segment appears just behind the king, as the king passes.
        let t = f32::from(segment) / f32::from(segments);
        let king = from.lerp(to, EaseFunction::SmoothStep.sample_clamped(t));
        emitter.emit(Particle {
            angle: (to - from).to_angle(),
            age: -t * started.duration,
            layer: layer::UNDER_PIECES,
            ..Particle::new(shape, king - (to - from).normalize() * 0.2, 0.45)
        });
    }
}
