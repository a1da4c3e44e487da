//! Particles: dust, sparks, gusts and the light of a crowning.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{
    materials::{Brush, Shape, ShapeLook, ShapeMaterial},
    order::{BoardStep, layer},
    playback::{CueStarted, Playback, was_interrupted},
    setting::Setting,
};
use crate::{
    app::shared::theme::{Palette, linear},
    store::Theme,
    view::{Cue, Mood},
};

/// A shape that drifts, changes size, fades and is gone. Lengths are in board units.
#[derive(Component, Clone, Copy)]
pub struct Particle {
    look: ShapeLook,
    position: Vec2,
    velocity: Vec2,
    /// The share of its speed that is left after a second.
    glide: f32,
    gravity: f32,
    angle: f32,
    spin: f32,
    /// Its scale at birth and at death.
    scale: [f32; 2],
    /// Negative while it waits to appear.
    age: f32,
    life: f32,
    layer: f32,
}

/// Collects the particles of one frame.
struct Emitter<'a> {
    random: &'a mut ChaCha8Rng,
    theme: Theme,
    palette: &'a Palette,
    particles: Vec<Particle>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (clear_particles.run_if(was_interrupted), emit_particles, move_particles)
            .chain()
            .in_set(BoardStep::Draw),
    );
}

impl Particle {
    fn new(look: ShapeLook, position: Vec2, life: f32) -> Self {
        let (velocity, scale, layer) = (Vec2::ZERO, [1.0, 1.0], layer::PARTICLES);
        Self {
            look,
            position,
            velocity,
            glide: 0.05,
            gravity: 0.0,
            angle: 0.0,
            spin: 0.0,
            scale,
            age: 0.0,
            life,
            layer,
        }
    }
}

impl Emitter<'_> {
    fn sparks(&mut self, at: Vec2, count: usize, speed: f32, delay: f32) {
        for index in 0..count {
            let (shape, size) = match (self.theme, index % 3) {
                (Theme::Andalus, 0) => (Shape::Star, 0.55),
                (Theme::Andalus, _) => (Shape::Spark, 1.0),
                // Spray and bubbles.
                (Theme::Comoros, 0) => (Shape::Ring, 0.7),
                (Theme::Comoros, _) => (Shape::Pill, 0.35),
                (Theme::Plain, _) => (Shape::Cross, 0.5),
            };
            let colour = linear(self.palette.sparks[[0, 0, 1, 0, 2][index % 5]]);
            let radius = self.random.random_range(0.07..0.14) * size;
            let direction = Vec2::from_angle(self.random.random_range(0.0..TAU));
            self.particles.push(Particle {
                velocity: direction * speed * self.random.random_range(0.35..1.0),
                gravity: 1.1,
                spin: self.random.random_range(-4.0..4.0),
                scale: [1.2, 0.4],
                age: -delay,
                ..Particle::new(
                    shape.round(radius, colour),
                    at + direction * 0.2,
                    self.random.random_range(0.5..1.0),
                )
            });
        }
    }

    fn ripple(&mut self, at: Vec2, radius: f32, colour: LinearRgba, delay: f32) {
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
    fn streak(&mut self, from: Vec2, to: Vec2, length: f32) {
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

    fn fireworks(&mut self) {
        for burst in 0..6u8 {
            let at = Vec2::from_angle(2.4 * f32::from(burst)) * self.random.random_range(0.7..1.7);
            self.ripple(
                at,
                1.0,
                linear(self.palette.sparks[usize::from(burst % 3)]),
                0.2 * f32::from(burst),
            );
            self.sparks(at, 18, 4.2, 0.2 * f32::from(burst));
        }
    }

    fn gust(&mut self, at: Vec2, direction: Vec2) {
        for _ in 0..14 {
            let offset = direction.perp() * self.random.random_range(-0.45..0.45)
                - direction * self.random.random_range(0.2..0.9);
            let size = Vec2::new(self.random.random_range(0.5..1.1), 0.06);
            self.particles.push(Particle {
                velocity: direction * self.random.random_range(3.0..5.5),
                glide: 0.2,
                angle: direction.to_angle(),
                age: -self.random.random_range(0.0..0.2),
                ..Particle::new(
                    Shape::Streak.sized(size, linear(self.palette.path)),
                    at + offset,
                    0.5,
                )
            });
        }
    }

    /// A crown comes down on the piece, and bursts into light as it lands.
    fn crowning(&mut self, at: Vec2, length: f32) {
        let (gold, landing) = (linear(self.palette.sparks[0]), 0.42 * length);
        let look = Shape::Crown.round(0.24, gold).outlined(linear(self.palette.mark_outline));
        let crown = Particle::new(look, at + Vec2::Y * 0.55, landing * 1.3);
        self.particles.push(Particle {
            velocity: Vec2::NEG_Y * 0.5 / landing,
            glide: 0.6,
            scale: [3.0, 1.0],
            ..crown
        });
        let light = Particle {
            age: -landing,
            layer: layer::OVER_PIECES,
            ..Particle::new(Shape::Glow.round(1.7, gold), at, 0.9)
        };
        self.particles.push(Particle { scale: [0.5, 1.2], ..light });
        for ray in 0..12 {
            let angle = ray as f32 * TAU / 12.0;
            let (look, outward) =
                (Shape::Streak.sized(Vec2::new(0.9, 0.14), gold), Vec2::from_angle(angle));
            self.particles.push(Particle {
                look,
                angle,
                position: at + outward * 0.5,
                velocity: outward * 2.2,
                life: 0.6,
                ..light
            });
        }
        self.ripple(at, 0.95, gold, landing);
        self.sparks(at, 44, 5.0, landing);
    }
}

fn clear_particles(particles: Query<Entity, With<Particle>>, mut brush: Brush) {
    brush.wipe(particles);
}

fn emit_particles(
    mut cues: MessageReader<CueStarted>,
    setting: Setting,
    mut brush: Brush,
    mut random: Local<Option<ChaCha8Rng>>,
) {
    let Setting { scene, layout, preferences } = &setting;
    let random = random.get_or_insert_with(|| ChaCha8Rng::seed_from_u64(0));
    let mut emitter = Emitter {
        random,
        theme: preferences.theme,
        palette: setting.palette(),
        particles: Vec::new(),
    };
    let place = |point| setting.spot(point);
    let (gold, pale) = (linear(emitter.palette.sparks[0]), linear(emitter.palette.path));
    for &CueStarted { cue, length, .. } in cues.read().filter(|_| !preferences.is_calm()) {
        match cue {
            Cue::Hop { from, to, link }
                if scene.board.between(from, to).len() > usize::from(link.is_some()) =>
            {
                emitter.streak(place(from), place(to), length);
            }
            Cue::Finale(Mood::Triumph(_)) => emitter.fireworks(),
            Cue::Land { at, link: Some(link) } => {
                emitter.ripple(place(at), 0.55 + 0.07 * link as f32, pale, 0.0)
            }
            Cue::Take { at, link } => {
                emitter.sparks(place(at), 5 + 4 * link.min(5), 2.2 + 0.3 * link as f32, 0.0)
            }
            Cue::Flourish { at, jumps } => {
                for ring in 0..jumps.min(5) {
                    emitter.ripple(place(at), 0.65 + 0.12 * ring as f32, gold, 0.07 * ring as f32);
                }
                emitter.sparks(place(at), 7 * jumps.min(8), 2.5 + 0.5 * jumps.min(8) as f32, 0.0);
            }
            Cue::Huff { at, side } => {
                let tray = layout.tray_slot(side, scene.taken[side].saturating_sub(1));
                emitter.gust(place(at), (tray - place(at)).normalize_or_zero());
            }
            Cue::Crown(at) => emitter.crowning(place(at), length),
            _ => {}
        }
    }
    for particle in emitter.particles {
        brush
            .paint(particle.look, particle.position, particle.angle, particle.layer)
            .insert(particle);
    }
}

fn move_particles(
    mut particles: Query<(Entity, &mut Particle, &mut Transform, &MeshMaterial2d<ShapeMaterial>)>,
    mut playback: ResMut<Playback>,
    mut materials: ResMut<Assets<ShapeMaterial>>,
    mut commands: Commands,
) {
    for (entity, particle, mut transform, material) in &mut particles {
        let particle = particle.into_inner();
        playback.stay_awake();
        particle.age += playback.delta();
        if particle.age >= particle.life {
            commands.entity(entity).despawn();
            continue;
        }
        let seconds = playback.delta().min(particle.age.max(0.0));
        particle.velocity =
            particle.velocity * particle.glide.powf(seconds) - Vec2::Y * particle.gravity * seconds;
        particle.position += particle.velocity * seconds;
        particle.angle += particle.spin * seconds;

        let t = particle.age / particle.life;
        let grown =
            particle.scale[0].lerp(particle.scale[1], EaseFunction::QuadraticOut.sample_clamped(t));
        transform.translation = particle.position.extend(particle.layer);
        transform.rotation = Quat::from_rotation_z(particle.angle);
        transform.scale = (particle.look.size * if t < 0.0 { 0.0 } else { grown }).extend(1.0);
        if let Some(mut material) = materials.get_mut(material) {
            material.look.colour.alpha =
                particle.look.colour.alpha * (t * 12.0).min(1.0 - t * t).max(0.0);
        }
    }
}
