//! Flashes of light. Every effect asks for its flash here, so that their rate can be limited.

use bevy::prelude::*;

use super::timer::EffectTimer;
use crate::{
    app::{
        board::{
            materials::{Shape, ShapeMaterial, ShapeSpawner},
            ordering::{BoardSystems, layer},
        },
        shared::AppSystems,
    },
    storage::Settings,
};

/// Faster flashing can cause seizures: see WCAG 2.3.1.
const MAX_FLASHES_A_SECOND: usize = 3;

/// Trigger this for a flash. It is dropped under reduced motion, and if flashes come too fast.
#[derive(Event)]
pub(super) struct ShowFlash {
    /// In board units.
    pub position: Vec2,
    pub radius: f32,
    pub colour: LinearRgba,
    pub seconds: f32,
}

#[derive(Component)]
pub struct Flash {
    colour: LinearRgba,
}

/// The age of each flash of the last second.
#[derive(Resource, Default)]
struct RecentFlashes(Vec<f32>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RecentFlashes>()
        .add_observer(spawn_flash)
        .add_systems(Update, age_flashes.before(BoardSystems::Playback).in_set(AppSystems::Present))
        .add_systems(Update, fade_flashes.in_set(BoardSystems::Draw));
}

/// A clip is recorded more slowly than it plays, so the limit has to hold on both clocks.
fn age_flashes(
    real_time: Res<Time<Real>>,
    time: Res<Time>,
    settings: Res<Settings>,
    mut recent: ResMut<RecentFlashes>,
) {
    let seconds = real_time.delta_secs().min(time.delta_secs() * settings.speed.factor());
    recent.0.retain_mut(|age| {
        *age += seconds;
        *age <= 1.0
    });
}

fn spawn_flash(
    flash: On<ShowFlash>,
    settings: Res<Settings>,
    mut recent: ResMut<RecentFlashes>,
    mut spawner: ShapeSpawner,
) {
    if settings.reduced_motion() || recent.0.len() >= MAX_FLASHES_A_SECOND {
        return;
    }
    recent.0.push(0.0);
    let glow = Shape::Glow.round(flash.radius, flash.colour);
    spawner
        .spawn_shape(glow, flash.position, 0.0, layer::FLASHES)
        .insert((Flash { colour: flash.colour }, EffectTimer::new(flash.seconds)));
}

fn fade_flashes(
    flashes: Query<(&Flash, &EffectTimer, &MeshMaterial2d<ShapeMaterial>)>,
    mut materials: ResMut<Assets<ShapeMaterial>>,
) {
    for (flash, timer, material) in flashes {
        if let Some(mut material) = materials.get_mut(material) {
            material.uniform.colour.alpha = flash.colour.alpha * (1.0 - timer.progress()).powi(2);
        }
    }
}
