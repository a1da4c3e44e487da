//! A gust of wind that blows a huffed piece towards its tray.

use bevy::prelude::*;
use rand::RngExt;

use super::{emitter::ParticleEmitter, particles::Particle};
use crate::{
    app::{
        board::{context::BoardContext, materials::Shape, playback::CueStarted},
        shared::theme::linear,
    },
    view::Cue,
};

const STREAKS: usize = 26;
/// The gust blows for this long, and each streak of it lasts this long.
const GUST_SECONDS: f32 = 0.3;
const STREAK_SECONDS: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(emit_gust);
}

fn emit_gust(started: On<CueStarted>, board: BoardContext, mut emitter: ResMut<ParticleEmitter>) {
    let Cue::Huff { at, side } = started.cue else { return };
    let at = board.position_of(at);
    let direction = if board.layout.has_trays {
        let slot = board.layout.tray_slot(side, board.scene.taken[side].saturating_sub(1));
        (slot - at).normalize_or_zero()
    } else {
        Vec2::X
    };
    for _ in 0..STREAKS {
        let rng = &mut emitter.rng;
        let offset = direction.perp() * rng.random_range(-0.55..0.55)
            - direction * rng.random_range(0.4..1.2);
        let size = Vec2::new(rng.random_range(0.6..1.3), 0.08);
        let speed = rng.random_range(4.5..8.0);
        let delay = rng.random_range(0.0..GUST_SECONDS);
        let shape = Shape::Streak.sized(size, linear(board.palette().ripple));
        emitter.emit(Particle {
            velocity: direction * speed,
            speed_retention: 0.2,
            angle: direction.to_angle(),
            age: -delay,
            ..Particle::new(shape, at + offset, STREAK_SECONDS)
        });
    }
}
