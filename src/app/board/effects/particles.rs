//! Particles, and how they move and fade.

use bevy::prelude::*;

use crate::app::{
    board::{
        materials::{ShapeMaterial, ShapeSpawner, ShapeUniform},
        ordering::{BoardSystems, layer},
        playback::{Playback, was_interrupted},
        redraw::request_redraw,
    },
    shared::layout::Layout,
};

/// A shape that drifts, changes size, fades and despawns. Units are board units, seconds and radians.
#[derive(Component, Clone, Copy)]
pub struct Particle {
    pub(super) shape: ShapeUniform,
    pub(super) position: Vec2,
    pub(super) velocity: Vec2,
    /// The share of the speed that is left after one second.
    pub(super) speed_retention: f32,
    pub(super) gravity: f32,
    pub(super) angle: f32,
    pub(super) spin: f32,
    /// The scale at the start and at the end of the lifetime.
    pub(super) scale: [f32; 2],
    /// A negative age delays the particle, which stays hidden until 0.
    pub(super) age: f32,
    pub(super) lifetime: f32,
    pub(super) fade_in: f32,
    pub(super) layer: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            clear_particles.run_if(was_interrupted),
            update_particles,
            draw_particles,
            request_redraw.run_if(any_with_component::<Particle>),
        )
            .chain()
            .in_set(BoardSystems::Draw),
    );
}

impl Particle {
    /// A particle that only fades. Set other fields with `Particle { spin, ..Particle::new(…) }`.
    pub(super) fn new(shape: ShapeUniform, position: Vec2, lifetime: f32) -> Self {
        Self {
            shape,
            position,
            velocity: Vec2::ZERO,
            speed_retention: 0.05,
            gravity: 0.0,
            angle: 0.0,
            spin: 0.0,
            scale: [1.0, 1.0],
            age: 0.0,
            lifetime,
            fade_in: 0.06,
            layer: layer::PARTICLES,
        }
    }

    /// The largest scale at which the whole particle is inside `window`.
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
        let faded_in = if self.age < self.fade_in { self.age / self.fade_in } else { 1.0 };
        self.shape.colour.alpha * faded_in.min(1.0 - t * t)
    }
}

pub(super) fn clear_particles(particles: Query<Entity, With<Particle>>, mut spawner: ShapeSpawner) {
    spawner.despawn_all(particles);
}

pub(super) fn update_particles(
    mut particles: Query<(Entity, &mut Particle)>,
    playback: Res<Playback>,
    mut commands: Commands,
) {
    for (entity, mut particle) in &mut particles {
        particle.age += playback.delta();
        let seconds = playback.delta().min(particle.age.max(0.0));
        particle.advance(seconds);
        if particle.age >= particle.lifetime {
            commands.entity(entity).despawn();
        }
    }
}

fn draw_particles(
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
        let shape = Shape::Ring.round(1.5, LinearRgba::WHITE);
        Particle { scale: [0.2, 1.0], age, ..Particle::new(shape, Vec2::X * x, 1.0) }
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
        let shape = Shape::Streak.sized(Vec2::new(1.0, 0.1), LinearRgba::WHITE);
        let streak = |angle| Particle { angle, ..Particle::new(shape, Vec2::Y * 2.75, 1.0) };
        assert_eq!(streak(0.0).scale_in(WINDOW), 1.0);
        assert!((streak(std::f32::consts::FRAC_PI_2).scale_in(WINDOW) - 0.5).abs() < 1e-5);
    }
}
