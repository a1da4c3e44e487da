//! The trail that a king leaves when it flies over empty points.

use bevy::prelude::*;

use super::{beam::Beam, emitter::ParticleEmitter, timer::EffectTimer};
use crate::{
    app::board::{context::BoardContext, materials::ShapeSpawner, playback::CueStarted},
    view::Cue,
};

/// How long the trail outlasts the flight.
const LINGER_SECONDS: f32 = 0.3;
const WIDTH: f32 = 0.85;
const SPARKS_PER_UNIT: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(leave_trail);
}

fn leave_trail(
    started: On<CueStarted>,
    board: BoardContext,
    mut emitter: ResMut<ParticleEmitter>,
    mut spawner: ShapeSpawner,
) {
    let Cue::Hop { from, to, jump_index, .. } = started.cue else { return };
    let victims = usize::from(jump_index.is_some());
    if board.scene.board.between(from, to).len() <= victims || board.settings.reduced_motion() {
        return;
    }
    let [from, to] = [from, to].map(|point| board.position_of(point));
    // The trail's head keeps pace with the king's tween.
    let head_curve = if victims == 0 { EaseFunction::SmoothStep } else { EaseFunction::Linear };
    let colour = board.colour_for(started.mover).with_alpha(0.8);
    let timer = EffectTimer::new(started.duration + LINGER_SECONDS).delayed(-started.elapsed);
    Beam { width: WIDTH, head_curve, ..Beam::new(from, to, colour, started.duration) }
        .spawn(timer, &mut spawner);
    let count = (from.distance(to) * SPARKS_PER_UNIT) as u8;
    for spark in 1..count {
        let t = f32::from(spark) / f32::from(count);
        emitter.sparks(from.lerp(to, head_curve.sample_clamped(t)), 1, 0.8, t * started.duration);
    }
}
