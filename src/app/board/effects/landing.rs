//! Rings spread from a piece that lands after a jump, and from a king whenever it lands.

use bevy::prelude::*;

use super::emitter::ParticleEmitter;
use crate::{
    app::{
        board::{context::BoardContext, playback::CueStarted},
        shared::theme::linear,
    },
    view::Cue,
};

/// The delay of a king's second ring.
const ECHO_SECONDS: f32 = 0.08;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(emit_rings);
}

fn emit_rings(started: On<CueStarted>, board: BoardContext, mut emitter: ResMut<ParticleEmitter>) {
    let Cue::Land { at, jump_index, is_king } = started.cue else { return };
    let at = board.position_of(at);
    let colour = linear(board.palette().ripple).with_alpha(0.7);
    let radius = 0.55 + 0.07 * jump_index.unwrap_or(0).min(5) as f32;
    if jump_index.is_some() || is_king {
        emitter.ring(at, radius, colour, 0.0);
    }
    if is_king {
        emitter.ring(at, 1.35 * radius, colour, ECHO_SECONDS);
    }
}
