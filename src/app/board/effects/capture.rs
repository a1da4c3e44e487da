//! Sparks and ripples for captures, which grow with each jump of a chain.

use bevy::prelude::*;

use super::emitter::ParticleEmitter;
use crate::{
    app::{
        board::{context::BoardContext, playback::CueStarted},
        shared::theme::linear,
    },
    view::Cue,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(emit_capture);
}

fn emit_capture(
    started: On<CueStarted>,
    board: BoardContext,
    mut emitter: ResMut<ParticleEmitter>,
) {
    match started.cue {
        Cue::Take { at, jump_index, .. } => {
            let count = 5 + 4 * jump_index.min(5);
            let speed = 2.2 + 0.3 * jump_index as f32;
            emitter.sparks(board.position_of(at), count, speed, 0.0);
        }
        Cue::Land { at, jump_index: Some(jump_index), .. } => {
            let radius = 0.55 + 0.07 * jump_index as f32;
            emitter.ripple(board.position_of(at), radius, linear(board.palette().ripple), 0.0);
        }
        Cue::ChainEnd { at, jumps } => {
            let at = board.position_of(at);
            let gold = linear(board.palette().sparks[0]);
            for ring in 0..jumps.min(5) {
                emitter.ripple(at, 0.65 + 0.12 * ring as f32, gold, 0.07 * ring as f32);
            }
            emitter.sparks(at, 7 * jumps.min(8), 2.5 + 0.5 * jumps.min(8) as f32, 0.0);
        }
        _ => {}
    }
}
