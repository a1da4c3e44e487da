//! The climax of a victory: fireworks over the board.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::RngExt;

use super::{emitter::ParticleEmitter, flash::ShowFlash, particles::Particle};
use crate::{
    app::{
        board::{context::BoardContext, materials::Shape, playback::CueStarted},
        shared::theme::linear,
    },
    view::Cue,
};

const FLASH_SECONDS: f32 = 0.4;
const SECONDS_BETWEEN_SHELLS: f32 = 0.17;
const SHELL_SECONDS: f32 = 0.95;
const STARS_PER_SHELL: u8 = 20;
/// Where each shell bursts, as a share of the way from the board's centre to its edges.
const SHELLS: [Vec2; 8] = [
    Vec2::new(0.0, 0.05),
    Vec2::new(-0.45, 0.4),
    Vec2::new(0.45, -0.35),
    Vec2::new(0.4, 0.45),
    Vec2::new(-0.42, -0.4),
    Vec2::new(0.05, 0.42),
    Vec2::new(-0.35, 0.0),
    Vec2::new(0.35, 0.05),
];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(launch_fireworks);
}

fn launch_fireworks(
    started: On<CueStarted>,
    board: BoardContext,
    mut emitter: ResMut<ParticleEmitter>,
    mut commands: Commands,
) {
    let Cue::Fireworks(_) = started.cue else { return };
    let palette = board.palette();
    let half_size = Vec2::from(board.layout.orientation.half_size());
    commands.trigger(ShowFlash {
        position: Vec2::ZERO,
        radius: half_size.min_element(),
        colour: linear(palette.frame_light).with_alpha(0.7),
        seconds: FLASH_SECONDS,
    });
    let colours = [palette.sparks[0], palette.target, palette.sparks[2]];
    for (index, place) in SHELLS.into_iter().enumerate() {
        let colour = linear(colours[index % colours.len()]);
        let size = half_size.min_element() * if index == 0 { 0.6 } else { 0.4 };
        let delay = SECONDS_BETWEEN_SHELLS * index as f32;
        emit_shell(&mut emitter, place * half_size, size, colour, delay);
    }
}

/// A ring of streaks that flies out to about `radius`, with sparks inside it.
fn emit_shell(
    emitter: &mut ParticleEmitter,
    at: Vec2,
    radius: f32,
    colour: LinearRgba,
    delay: f32,
) {
    let streak = Shape::Beam.sized(Vec2::new(0.36, 0.13) * radius, colour);
    for star in 0..STARS_PER_SHELL {
        let angle = TAU * f32::from(star) / f32::from(STARS_PER_SHELL) + delay;
        let outward = Vec2::from_angle(angle);
        // Every other star is slower, which makes an inner ring.
        let reach = if star % 2 == 0 { 1.0 } else { 0.62 };
        let speed = reach * radius * emitter.rng.random_range(3.4..4.0);
        emitter.emit(Particle {
            angle,
            velocity: outward * speed,
            speed_retention: 0.03,
            gravity: 1.8,
            scale: [1.2, 0.5],
            age: -delay,
            ..Particle::new(streak, at + outward * 0.2, SHELL_SECONDS)
        });
    }
    emitter.sparks(at, 12, 2.4 * radius, delay);
}
