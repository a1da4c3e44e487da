//! What a lesson or a puzzle adds to the profile.

use crate::{
    play::{
        Activity,
        activity::{Attempt, Exercise},
        script::Course,
    },
    progress::{Deed, Effort},
};

/// The log takes each deed once, so this may be asked after every order.
pub(super) fn deeds(exercise: &Exercise) -> Vec<Deed> {
    let solved = Deed::Solved(exercise.script().id.clone());
    match (exercise.course(), exercise.attempt()) {
        (Course::Daily(day), Attempt::Done) => vec![Deed::Daily(day, Effort::Solved)],
        (Course::Daily(day), _) if exercise.hint().is_some() => {
            vec![Deed::Daily(day, Effort::Hinted)]
        }
        (Course::Run(run), Attempt::Done) => {
            vec![solved, Deed::Ran(run.preset().rules(), run.score())]
        }
        (_, Attempt::Done) => vec![solved],
        _ => Vec::new(),
    }
}
