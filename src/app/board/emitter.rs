//! What the effects are made of: sparks, ripples, gusts and the light of a crowning.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::{materials::Shape, ordering::layer, particles::Particle};
use crate::{
    app::shared::theme::{Palette, SparkShape, ThemeStyle, linear, style_of},
    storage::Theme,
};

/// Collects the particles of one frame.
pub(super) struct ParticleEmitter<'a> {
    rng: &'a mut ChaCha8Rng,
    pub decor: &'a ThemeStyle,
    pub palette: &'a Palette,
    pub particles: Vec<Particle>,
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

impl<'a> ParticleEmitter<'a> {
    pub fn new(random: &'a mut ChaCha8Rng, theme: Theme) -> Self {
        let decor = style_of(theme);
        Self { rng: random, decor, palette: &decor.palette, particles: Vec::new() }
    }

    pub fn sparks(&mut self, at: Vec2, count: usize, speed: f32, delay: f32) {
        for index in 0..count {
            let (spark, size) = self.decor.sparks[usize::from(index % 3 != 0)];
            let shape = Shape::from(spark);
            let colour = linear(self.palette.sparks[[0, 0, 1, 0, 2][index % 5]]);
            let radius = self.rng.random_range(0.07..0.14) * size;
            let direction = Vec2::from_angle(self.rng.random_range(0.0..TAU));
            self.particles.push(Particle {
                velocity: direction * speed * self.rng.random_range(0.35..1.0),
                gravity: 1.1,
                spin: self.rng.random_range(-4.0..4.0),
                scale: [1.2, 0.4],
                age: -delay,
                ..Particle::new(
                    shape.round(radius, colour),
                    at + direction * 0.2,
                    self.rng.random_range(0.5..1.0),
                )
            });
        }
    }

    pub fn ripple(&mut self, at: Vec2, radius: f32, colour: LinearRgba, delay: f32) {
        let ring =
            Particle::new(Shape::Ring.round(radius, colour).stroke(0.016), at, 0.3 + 0.25 * radius);
        self.particles.push(Particle {
            scale: [0.33 / radius, 1.0],
            age: -delay,
            layer: layer::UNDER_PIECES,
            ..ring
        });
    }

    /// What a king leaves behind on a long move, laid down as it passes.
    pub fn streak(&mut self, from: Vec2, to: Vec2, length: f32) {
        let parts = (from.distance(to) * 4.0) as u8;
        for t in (1..parts).map(|part| f32::from(part) / f32::from(parts)) {
            let look = Shape::Streak
                .sized(Vec2::new(0.9, 0.42), linear(self.palette.sparks[0]).with_alpha(0.7));
            let at = from.lerp(to, EaseFunction::SmoothStep.sample_clamped(t))
                - (to - from).normalize() * 0.2;
            let part = Particle::new(look, at, 0.45);
            self.particles.push(Particle {
                angle: (to - from).to_angle(),
                age: -t * length,
                layer: layer::UNDER_PIECES,
                ..part
            });
        }
    }

    pub fn gust(&mut self, at: Vec2, direction: Vec2) {
        for _ in 0..14 {
            let offset = direction.perp() * self.rng.random_range(-0.45..0.45)
                - direction * self.rng.random_range(0.2..0.9);
            let size = Vec2::new(self.rng.random_range(0.5..1.1), 0.06);
            self.particles.push(Particle {
                velocity: direction * self.rng.random_range(3.0..5.5),
                speed_retention: 0.2,
                angle: direction.to_angle(),
                age: -self.rng.random_range(0.0..0.2),
                ..Particle::new(
                    Shape::Streak.sized(size, linear(self.palette.gust)),
                    at + offset,
                    0.5,
                )
            });
        }
    }

    /// A crown comes down on the piece, and bursts into light as it lands.
    pub fn crowning(&mut self, at: Vec2, length: f32) {
        let (gold, landing) = (linear(self.palette.sparks[0]), 0.42 * length);
        let look = Shape::Crown.round(0.24, gold).outlined(linear(self.palette.mark_outline));
        let crown = Particle::new(look, at + Vec2::Y * 0.55, landing * 1.3);
        self.particles.push(Particle {
            velocity: Vec2::NEG_Y * 0.5 / landing,
            speed_retention: 0.6,
            scale: [3.0, 1.0],
            ..crown
        });
        let light = Particle {
            age: -landing,
            layer: layer::OVER_PIECES,
            ..Particle::new(Shape::Glow.round(1.3, gold), at, 0.9)
        };
        self.particles.push(Particle { scale: [0.5, 1.2], ..light });
        for ray in 0..12 {
            let angle = ray as f32 * TAU / 12.0;
            let (look, outward) =
                (Shape::Streak.sized(Vec2::new(0.9, 0.14), gold), Vec2::from_angle(angle));
            self.particles.push(Particle {
                shape: look,
                angle,
                position: at + outward * 0.5,
                velocity: outward * 2.2,
                lifetime: 0.6,
                ..light
            });
        }
        self.ripple(at, 0.95, gold, landing);
        self.sparks(at, 44, 5.0, landing);
    }
}
