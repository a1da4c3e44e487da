//! The queue that effects add their particles to, and the sparks, rays and rings that they share.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::particles::{Particle, clear_particles, update_particles};
use crate::{
    app::{
        board::{
            materials::{Shape, ShapeSpawner},
            ordering::{BoardSystems, layer},
        },
        shared::{AppSystems, CurrentTable, layout::PIECE_RADIUS, theme::linear},
    },
    storage::Settings,
    theme::{SparkShape, Theme},
};

#[derive(Resource)]
pub(super) struct ParticleEmitter {
    /// Has a fixed seed, so that screenshots of effects are repeatable.
    pub rng: ChaCha8Rng,
    pub theme: &'static Theme,
    /// Particles that `spawn_particles` has yet to spawn.
    pub queue: Vec<Particle>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ParticleEmitter>().add_systems(
        Update,
        (
            update_theme
                .run_if(resource_changed::<CurrentTable>)
                .in_set(AppSystems::Present)
                .before(BoardSystems::Playback),
            spawn_particles
                .in_set(BoardSystems::Draw)
                .after(clear_particles)
                .before(update_particles),
        ),
    );
}

fn spawn_particles(
    settings: Res<Settings>,
    mut emitter: ResMut<ParticleEmitter>,
    mut spawner: ShapeSpawner,
) {
    if settings.reduced_motion() {
        emitter.queue.clear();
    }
    for particle in emitter.queue.drain(..) {
        spawner
            .spawn_shape(particle.shape, particle.position, particle.angle, particle.layer)
            .insert((particle, Visibility::Hidden));
    }
}

fn update_theme(table: Res<CurrentTable>, mut emitter: ResMut<ParticleEmitter>) {
    emitter.theme = table.theme;
}

impl Default for ParticleEmitter {
    fn default() -> Self {
        Self { rng: ChaCha8Rng::seed_from_u64(0), theme: default(), queue: Vec::new() }
    }
}

impl From<SparkShape> for Shape {
    fn from(spark: SparkShape) -> Self {
        match spark {
            SparkShape::Star => Self::Star,
            SparkShape::Glint => Self::Spark,
            SparkShape::Bubble => Self::Ring,
            SparkShape::Drop => Self::Pill,
        }
    }
}

impl ParticleEmitter {
    pub fn emit(&mut self, particle: Particle) {
        self.queue.push(particle);
    }

    /// A burst in the theme's shapes and colours, which starts after `delay` seconds.
    pub fn sparks(&mut self, at: Vec2, count: usize, speed: f32, delay: f32) {
        for index in 0..count {
            let (shape, size) = self.theme.sparks[usize::from(index % 3 != 0)];
            let colour = linear(self.theme.palette.sparks[[0, 0, 1, 0, 2][index % 5]]);
            let radius = self.rng.random_range(0.07..0.14) * size;
            let shape = Shape::from(shape).round(radius, colour);
            let direction = Vec2::from_angle(self.rng.random_range(0.0..TAU));
            let velocity = direction * speed * self.rng.random_range(0.35..1.0);
            let spin = self.rng.random_range(-4.0..4.0);
            let lifetime = self.rng.random_range(0.5..1.0);
            self.emit(Particle {
                velocity,
                gravity: 1.1,
                spin,
                scale: [1.2, 0.4],
                age: -delay,
                ..Particle::new(shape, at + direction * PIECE_RADIUS, lifetime)
            });
        }
    }

    /// Streaks of this length that shoot out all round `at`, starting at `angle`.
    pub fn rays(&mut self, at: Vec2, count: usize, length: f32, colour: LinearRgba, angle: f32) {
        let streak = Shape::Streak.sized(Vec2::new(length, 0.13), colour);
        for index in 0..count {
            let angle = angle + TAU * index as f32 / count as f32;
            let outward = Vec2::from_angle(angle);
            self.emit(Particle {
                angle,
                velocity: outward * 3.2 * length,
                fade_in: 0.0,
                scale: [1.0, 0.4],
                layer: layer::FLASHES,
                ..Particle::new(streak, at + outward * (0.35 + length / 2.0), 0.2 + 0.2 * length)
            });
        }
    }

    /// A ring that spreads under the pieces to `radius`, starting after `delay` seconds.
    pub fn ring(&mut self, at: Vec2, radius: f32, colour: LinearRgba, delay: f32) {
        let ring = Shape::Ring.round(radius, colour).stroke(0.016);
        self.emit(Particle {
            scale: [0.33 / radius, 1.0],
            age: -delay,
            layer: layer::UNDER_PIECES,
            ..Particle::new(ring, at, 0.22 + 0.2 * radius)
        });
    }
}
