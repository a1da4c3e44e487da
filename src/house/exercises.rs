//! What a lesson or a puzzle adds to the profile.

use crate::{
    game::{
        BoardActivity,
        activity::{AttemptState, Exercise},
        script::Course,
    },
    progress::{DailyAttempt, ProfileEvent},
};

/// The log takes each deed once, so this may be asked after every order.
pub(super) fn deeds(exercise: &Exercise) -> Vec<ProfileEvent> {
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
