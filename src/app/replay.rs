//! Steps through a game by itself, when the library's Replay has been pressed.

use bevy::{prelude::*, window::RequestRedraw};

use super::{GameTable, Phase, board::Playback, table::Ask};
use crate::play::Intent;

const PAUSE_SECONDS: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        step_replay.in_set(Phase::Present).run_if(|table: Res<GameTable>| table.is_replaying()),
    );
}

fn step_replay(
    (playback, time): (Res<Playback>, Res<Time>),
    mut rested: Local<f32>,
    mut ask: MessageWriter<Ask>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    *rested = if playback.is_playing() { 0.0 } else { *rested + time.delta_secs() };
    if *rested >= PAUSE_SECONDS {
        *rested = 0.0;
        ask.write(Ask(Intent::ReplayNext));
    }
    redraw.write(RequestRedraw);
}
