//! The clock of an effect's entity.

use bevy::prelude::*;

use crate::app::board::{
    ordering::BoardSystems,
    playback::{Playback, PlaybackInterrupted},
    redraw::request_redraw,
};

/// An entity with this component keeps the app awake, follows the speed setting, slow motion and
/// hurrying, and is despawned when its time is up or the board changes under it.
#[derive(Component, Clone, Copy)]
pub struct EffectTimer {
    /// In seconds. Negative while the effect waits for its start.
    pub age: f32,
    pub lifetime: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(despawn_effects).add_systems(
        Update,
        (advance_timers, request_redraw)
            .run_if(any_with_component::<EffectTimer>)
            .in_set(BoardSystems::Prepare),
    );
}

impl EffectTimer {
    pub fn new(lifetime: f32) -> Self {
        Self { age: 0.0, lifetime }
    }

    pub fn delayed(self, seconds: f32) -> Self {
        Self { age: self.age - seconds, ..self }
    }

    /// From 0 at the start to 1 at the end.
    pub fn progress(&self) -> f32 {
        (self.age / self.lifetime).clamp(0.0, 1.0)
    }

    /// Rises from 0 to 1 in the first `rise` seconds, and falls back in the last `fall`.
    pub fn envelope(&self, rise: f32, fall: f32) -> f32 {
        let level = (self.age / rise).min((self.lifetime - self.age) / fall);
        EaseFunction::SmoothStep.sample_clamped(level)
    }
}

pub(super) fn advance_timers(
    playback: Res<Playback>,
    mut timers: Query<(Entity, &mut EffectTimer)>,
    mut commands: Commands,
) {
    for (entity, mut timer) in &mut timers {
        // An effect that has just been spawned began at the end of this frame's time.
        if !timer.is_added() {
            timer.age += playback.delta();
        }
        if timer.age >= timer.lifetime {
            commands.entity(entity).despawn();
        }
    }
}

fn despawn_effects(
    _: On<PlaybackInterrupted>,
    effects: Query<Entity, With<EffectTimer>>,
    mut commands: Commands,
) {
    for entity in effects {
        commands.entity(entity).despawn();
    }
}
