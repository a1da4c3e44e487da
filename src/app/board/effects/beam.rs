//! Light that runs along a line. The route, the ripple, a king's lines and its trail are beams.

use bevy::prelude::*;

use super::timer::EffectTimer;
use crate::{
    app::board::{
        materials::{Shape, ShapeMaterial, ShapeSpawner},
        ordering::{BoardSystems, layer},
    },
    storage::Settings,
};

/// With reduced motion a beam fades in and out where it lies, in this many seconds.
const FADE_SECONDS: f32 = 0.2;

/// The head runs from `from` to `to` at the start of the beam's life, and the tail at its end.
#[derive(Component, Clone, Copy)]
pub struct Beam {
    /// In board units.
    pub(super) from: Vec2,
    pub(super) to: Vec2,
    pub(super) width: f32,
    pub(super) colour: LinearRgba,
    pub(super) head_seconds: f32,
    pub(super) head_curve: EaseFunction,
    pub(super) tail_seconds: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_beams.in_set(BoardSystems::Draw));
}

impl Beam {
    /// A thin beam whose head and tail each take `seconds`.
    pub(super) fn new(from: Vec2, to: Vec2, colour: LinearRgba, seconds: f32) -> Self {
        Self {
            from,
            to,
            width: 0.3,
            colour,
            head_seconds: seconds,
            head_curve: EaseFunction::Linear,
            tail_seconds: seconds,
        }
    }

    pub(super) fn spawn(self, timer: EffectTimer, spawner: &mut ShapeSpawner) {
        let shape = Shape::Beam.sized(Vec2::ZERO, self.colour);
        let angle = (self.to - self.from).to_angle();
        let components = (self, timer, Visibility::Hidden);
        spawner.spawn_shape(shape, self.from, angle, layer::BEAMS).insert(components);
    }
}

type BeamRenderData<'a> =
    (&'a MeshMaterial2d<ShapeMaterial>, &'a mut Transform, &'a mut Visibility);

fn draw_beams(
    settings: Res<Settings>,
    mut beams: Query<(&Beam, &EffectTimer, BeamRenderData)>,
    mut materials: ResMut<Assets<ShapeMaterial>>,
) {
    for (beam, timer, (material, mut transform, mut visibility)) in &mut beams {
        if timer.age <= 0.0 {
            continue;
        }
        let (tail, head, opacity) = if settings.reduced_motion() {
            (0.0, 1.0, timer.envelope(FADE_SECONDS, FADE_SECONDS))
        } else {
            let head = beam.head_curve.sample_clamped(timer.age / beam.head_seconds);
            let tail = (1.0 - (timer.lifetime - timer.age) / beam.tail_seconds).clamp(0.0, head);
            (tail, head, 1.0 - tail.powi(4))
        };
        let [tail, head] = [tail, head].map(|share| beam.from.lerp(beam.to, share));
        let size = Vec2::new(tail.distance(head), 0.0) + beam.width;
        let shape = Shape::Beam.sized(size, beam.colour.with_alpha(beam.colour.alpha * opacity));
        transform.translation = tail.midpoint(head).extend(layer::BEAMS);
        transform.scale = shape.size.extend(1.0);
        visibility.set_if_neq(Visibility::Inherited);
        if let Some(mut material) = materials.get_mut(material) {
            material.uniform = shape;
        }
    }
}
