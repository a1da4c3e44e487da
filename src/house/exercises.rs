//! What a lesson or a puzzle adds to the profile.

use crate::{
    play::{
        Activity,
        activity::{Attempt, Exercise},
        script::Course,
    },
    progress::{Deed, Effort, Profile},
    rules::Report,
};

/// The log takes each deed once, so this may be asked after every order.
pub(super) fn deeds(exercise: &Exercise, profile: &Profile) -> Vec<Deed> {
    let solved = Deed::Solved(exercise.script().id.clone());
    match (exercise.course(), exercise.attempt()) {
        // A second go at it changes nothing.
        (Course::Daily(day), _) if profile.honours().diary.of(day).is_solved => Vec::new(),
        (Course::Daily(day), attempt) => {
            let turns = exercise.game().history().iter().map(Report::turn);
            let effort = match attempt {
                Attempt::Trying => exercise.hint().map(|_| Effort::Hinted),
                Attempt::Strayed => Some(Effort::Tried(turns.collect())),
                Attempt::Done => Some(Effort::Solved),
            };
            Vec::from_iter(effort.map(|effort| Deed::Daily(day, effort)))
        }
        (Course::Run(run), Attempt::Done) => {
            vec![solved, Deed::Ran(run.preset().rules(), run.score())]
        }
        (_, Attempt::Done) => vec![solved],
        _ => Vec::new(),
    }
}
