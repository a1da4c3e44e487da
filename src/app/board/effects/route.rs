//! A chain's route lights up before the first jump, and goes out behind the piece.

use bevy::prelude::*;

use super::{beam::Beam, timer::EffectTimer};
use crate::{
    app::board::{context::BoardContext, materials::ShapeSpawner, playback::CueStarted},
    view::Cue,
};

const LIGHT_UP_SECONDS: f32 = 0.07;
const GO_OUT_SECONDS: f32 = 0.25;
const WIDTH: f32 = 0.42;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(light_route);
}

fn light_route(started: On<CueStarted>, board: BoardContext, mut spawner: ShapeSpawner) {
    let Cue::LightRoute { from, to } = started.cue else { return };
    let colour = board.colour_for(started.mover);
    let beam = Beam {
        width: WIDTH,
        tail_seconds: GO_OUT_SECONDS,
        ..Beam::new(board.position_of(from), board.position_of(to), colour, LIGHT_UP_SECONDS)
    };
    beam.spawn(EffectTimer::new(started.duration).delayed(-started.elapsed), &mut spawner);
}
