//! Logs results, lessons and puzzles in the profile.

use bevy::prelude::*;
use rand::RngExt;

use super::{events::GameRecordChanged, rng::GameRng, schedule::GameplaySystems};
use crate::{
    game::{Activity, activity::Study},
    platform,
    progress::{Profile, exercises},
    view::GameEvent,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(log_result).add_systems(
        Update,
        log_exercise.run_if(resource_changed::<Activity>).in_set(GameplaySystems::React),
    );
}

fn log_result(saved: On<GameRecordChanged>, mut profile: ResMut<Profile>) {
    profile.record_game(&saved.0, platform::now());
}

fn log_exercise(
    mut events: MessageReader<GameEvent>,
    activity: Res<Activity>,
    mut rng: ResMut<GameRng>,
    mut profile: ResMut<Profile>,
) {
    let wrong_answers = events.read().filter(|&event| *event == GameEvent::WrongAnswer).count();
    let Some(Study::Exercise(exercise)) = activity.study() else { return };
    for _ in 0..wrong_answers {
        exercises::log_wrong_answer(exercise, rng.random(), &mut profile, platform::now());
    }
    exercises::log_exercise(exercise, &mut profile, platform::now());
}
