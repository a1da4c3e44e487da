//! Particles, and how they move and fade.

use bevy::prelude::*;

use super::{
    materials::{ShapeMaterial, ShapeSpawner, ShapeUniform},
    ordering::layer,
    playback::Playback,
};
use crate::app::shared::layout::Layout;

const FADE_IN_SECONDS: f32 = 0.06;

/// A shape that drifts, changes size, fades and is gone. Lengths are in board units.
#[derive(Component, Clone, Copy)]
pub struct Particle {
    pub(super) shape: ShapeUniform,
    pub(super) position: Vec2,
    pub(super) velocity: Vec2,
    /// The share of its speed that is left after a second.
    pub(super) speed_retention: f32,
    pub(super) gravity: f32,
    pub(super) angle: f32,
    pub(super) spin: f32,
    /// Its scale at birth and at death.
    pub(super) scale: [f32; 2],
    /// Negative while it waits to appear.
    pub(super) age: f32,
    pub(super) lifetime: f32,
    pub(super) layer: f32,
}

impl Particle {
    pub(super) fn new(look: ShapeUniform, position: Vec2, life: f32) -> Self {
        let (velocity, scale, layer) = (Vec2::ZERO, [1.0, 1.0], layer::PARTICLES);
        Self {
            shape: look,
            position,
            velocity,
            speed_retention: 0.05,
            gravity: 0.0,
            angle: 0.0,
            spin: 0.0,
            scale,
            age: 0.0,
            lifetime: life,
            layer,
        }
    }

    /// The largest scale at which the whole of it is inside `window`.
    fn max_scale_in(&self, window: Rect) -> f32 {
        let room = (self.position - window.min).min(window.max - self.position).max(Vec2::ZERO);
        (room / self.shape.half_extents(self.angle)).min_element()
    }

    /// Near the window's edge a ring spreads less far, and a spark dwindles instead of leaving.
    fn scale_in(&self, window: Rect) -> f32 {
        let [first, last] = self.scale.map(|scale| scale.min(self.max_scale_in(window)));
        first.lerp(last, EaseFunction::QuadraticOut.sample_clamped(self.age / self.lifetime))
    }

    fn advance(&mut self, seconds: f32) {
        self.velocity =
            self.velocity * self.speed_retention.powf(seconds) - Vec2::Y * self.gravity * seconds;
        self.position += self.velocity * seconds;
        self.angle += self.spin * seconds;
    }

    fn opacity(&self) -> f32 {
        let t = self.age / self.lifetime;
        self.shape.colour.alpha * (self.age / FADE_IN_SECONDS).min(1.0 - t * t)
    }
}

pub(super) fn clear_particles(particles: Query<Entity, With<Particle>>, mut brush: ShapeSpawner) {
    brush.despawn_all(particles);
}

pub(super) fn update_particles(
    mut particles: Query<(Entity, &mut Particle)>,
    mut playback: ResMut<Playback>,
    mut commands: Commands,
) {
    for (entity, mut particle) in &mut particles {
        playback.stay_awake();
        particle.age += playback.delta();
        let seconds = playback.delta().min(particle.age.max(0.0));
        particle.advance(seconds);
        if particle.age >= particle.lifetime {
            commands.entity(entity).despawn();
        }
    }
}

pub(super) fn draw_particles(
    mut particles: Query<(
        &Particle,
        &mut Transform,
        &mut Visibility,
        &MeshMaterial2d<ShapeMaterial>,
    )>,
    layout: Res<Layout>,
    mut materials: ResMut<Assets<ShapeMaterial>>,
) {
    let window = Rect::from_corners(layout.to_board(Vec2::ZERO), layout.to_board(layout.window));
    for (particle, mut transform, mut visibility, material) in &mut particles {
        if particle.age <= 0.0 {
            continue;
        }
        visibility.set_if_neq(Visibility::Inherited);
        transform.translation = particle.position.extend(particle.layer);
        transform.rotation = Quat::from_rotation_z(particle.angle);
        transform.scale = (particle.shape.size * particle.scale_in(window)).extend(1.0);
        if let Some(mut material) = materials.get_mut(material) {
            material.uniform.colour.alpha = particle.opacity();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::board::materials::Shape;

    const WINDOW: Rect = Rect { min: Vec2::splat(-3.0), max: Vec2::splat(3.0) };

    fn ring(x: f32, age: f32) -> Particle {
        let look = Shape::Ring.round(1.5, LinearRgba::WHITE);
        Particle { scale: [0.2, 1.0], age, ..Particle::new(look, Vec2::X * x, 1.0) }
    }

    #[test]
    fn a_ring_by_the_edge_keeps_growing_and_stays_inside() {
        let radii = [0.0, 0.3, 0.6, 1.0].map(|age| 1.5 * ring(2.0, age).scale_in(WINDOW));
        assert!(radii.array_windows().all(|[a, b]| a < b), "{radii:?}");
        assert!((radii[3] - 1.0).abs() < 1e-5);
    }

    #[test]
    fn a_particle_is_whole_in_the_open_and_gone_outside() {
        assert_eq!([0.0, 3.0, -4.0].map(|x| ring(x, 1.0).scale_in(WINDOW)), [1.0, 0.0, 0.0]);
    }

    #[test]
    fn a_streak_along_the_edge_needs_less_room_than_one_across_it() {
        let look = Shape::Streak.sized(Vec2::new(1.0, 0.1), LinearRgba::WHITE);
        let streak = |angle| Particle { angle, ..Particle::new(look, Vec2::Y * 2.75, 1.0) };
        assert_eq!(streak(0.0).scale_in(WINDOW), 1.0);
        assert!((streak(std::f32::consts::FRAC_PI_2).scale_in(WINDOW) - 0.5).abs() < 1e-5);
    }
}
