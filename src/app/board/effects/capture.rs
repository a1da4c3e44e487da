//! The impact of a capture: a flash, and sparks that grow with each jump of a chain.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{emitter::ParticleEmitter, flash::ShowFlash};
use crate::{
    app::{
        board::{context::BoardContext, playback::CueStarted},
        shared::theme::linear,
    },
    view::{Cue, Mover},
};

const FLASH_SECONDS: f32 = 0.2;
/// An impact stops growing at this jump.
const BIGGEST_JUMP_INDEX: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(emit_impact);
}

fn emit_impact(
    started: On<CueStarted>,
    board: BoardContext,
    mut emitter: ResMut<ParticleEmitter>,
    mut commands: Commands,
) {
    let is_loss = started.mover == Mover::Opponent;
    let colour = board.colour_for(started.mover);
    match started.cue {
        // A piece that the player loses is marked, and not celebrated.
        Cue::Take { at, .. } if is_loss => emitter.ring(board.position_of(at), 0.75, colour, 0.0),
        Cue::Take { at, jump_index, .. } => {
            let position = board.position_of(at);
            let level = jump_index.min(BIGGEST_JUMP_INDEX);
            let size = 1.0 + 0.22 * level as f32;
            commands.trigger(ShowFlash {
                position,
                radius: 1.15 * size,
                colour: linear(board.palette().sparks[0]).mix(&LinearRgba::WHITE, 0.25),
                seconds: FLASH_SECONDS,
            });
            emitter.rays(position, 6 + 2 * level, 0.55 * size, colour, 0.3 * TAU * level as f32);
            emitter.sparks(position, 5 + 4 * level, 2.4 * size, 0.0);
        }
        Cue::ChainEnd { at, jumps } if !is_loss => {
            let jumps = jumps.min(BIGGEST_JUMP_INDEX + 1);
            emitter.sparks(board.position_of(at), 6 * jumps, 2.5 + 0.5 * jumps as f32, 0.0);
        }
        _ => {}
    }
}
