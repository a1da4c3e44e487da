//! The whole board dims: for a victory's fireworks, and for a moment after a defeat.

use bevy::prelude::*;

use super::{close_up::aim_camera, timer::EffectTimer};
use crate::{
    app::board::{ordering::BoardSystems, playback::CueStarted, spotlight::Spotlight},
    rules::Side,
    view::{Cue, FinaleKind},
};

const DIM_SECONDS: f32 = 0.45;
const BRIGHTEN_SECONDS: f32 = 0.5;
/// How long the dimming outlasts its cue. A victory's cue is only the build-up to the fireworks.
const VICTORY_EXTRA_SECONDS: f32 = 2.2;
const DEFEAT_EXTRA_SECONDS: f32 = 0.4;
const VICTORY_DARKNESS: f32 = 0.8;
const DEFEAT_DARKNESS: f32 = 0.6;

#[derive(Component)]
struct Dimming {
    darkness: f32,
    winner: Option<Side>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_dimming)
        .add_systems(Update, dim_board.after(aim_camera).in_set(BoardSystems::Prepare));
}

fn start_dimming(started: On<CueStarted>, mut commands: Commands) {
    let (darkness, winner, extra_seconds) = match started.cue {
        Cue::Finale(FinaleKind::Victory(winner)) => {
            (VICTORY_DARKNESS, Some(winner), VICTORY_EXTRA_SECONDS)
        }
        Cue::Finale(FinaleKind::Defeat) => (DEFEAT_DARKNESS, None, DEFEAT_EXTRA_SECONDS),
        _ => return,
    };
    let timer = EffectTimer::new(started.duration + extra_seconds);
    commands.spawn((Dimming { darkness, winner }, timer));
}

fn dim_board(dimming: Single<(&Dimming, &EffectTimer)>, mut spotlight: ResMut<Spotlight>) {
    let (dimming, timer) = *dimming;
    let darkness = dimming.darkness * timer.envelope(DIM_SECONDS, BRIGHTEN_SECONDS);
    // A close-up may still be fading.
    if darkness > spotlight.darkness {
        *spotlight =
            Spotlight { centre: Spotlight::OFF_THE_BOARD, darkness, lit_side: dimming.winner };
    }
}
