//! What a lesson or a puzzle adds to the profile.

use super::{
    event::{DailyAttempt, ProfileEvent},
    profile::Profile,
};
use crate::game::{
    BoardActivity,
    activity::{AttemptState, Exercise},
    script::Course,
};

/// Logs what the player has achieved in the exercise so far. Logging it again changes nothing.
pub fn log_exercise(exercise: &Exercise, profile: &mut Profile, now: u64) {
    if !is_repeated_daily(exercise, profile) {
        for event in events_of(exercise) {
            profile.record(event, now);
        }
    }
}

/// Wrong answers count only in a daily puzzle. `id` tells one wrong answer from another.
pub fn log_wrong_answer(exercise: &Exercise, id: u64, profile: &mut Profile, now: u64) {
    if let Course::Daily(day) = exercise.course()
        && !is_repeated_daily(exercise, profile)
    {
        profile.record(ProfileEvent::Daily(day, DailyAttempt::Failed(id)), now);
    }
}

fn is_repeated_daily(exercise: &Exercise, profile: &Profile) -> bool {
    matches!(exercise.course(), Course::Daily(day) if profile.achievements().daily.get(day).is_solved)
}

pub(super) fn events_of(exercise: &Exercise) -> Vec<ProfileEvent> {
    let solved = ProfileEvent::Solved(exercise.script().id.clone());
    match (exercise.course(), exercise.attempt()) {
        (Course::Daily(day), AttemptState::Solved) => {
            vec![ProfileEvent::Daily(day, DailyAttempt::Solved)]
        }
        (Course::Daily(day), _) if exercise.hint().is_some() => {
            vec![ProfileEvent::Daily(day, DailyAttempt::Hinted)]
        }
        (Course::Run(run), AttemptState::Solved) => {
            vec![solved, ProfileEvent::RunScore(run.preset().rules(), run.score())]
        }
        (_, AttemptState::Solved) => vec![solved],
        _ => Vec::new(),
    }
}
