//! What a screen reader says without being asked.

use super::{
    activity::{Attempt, Exercise, Study},
    entry::{Entry, Prompt},
    script::Course,
    table::Table,
};
use crate::{
    rules::{Outcome, Point, Side},
    view::{Msg, Scene, names},
};

/// A clock is called out as it passes each of these.
const WARNING_SECONDS: [u32; 3] = [10, 20, 60];

/// The last turn, whose move it is by colour or the result, and any error, as the board shows them.
pub fn status(table: &Table) -> Vec<Msg> {
    let (words, activity) = (table.narration(), table.activity());
    let (game, is_browsing) = (activity.game(), activity.is_browsing());
    let mover = game.position_after(activity.turns_shown()).side_to_move();
    let state = match game.outcome().filter(|_| !is_browsing).map(Outcome::winner) {
        None => Msg::ToMove { who: names::side(mover).into() },
        Some(None) => Msg::Draw,
        Some(Some(winner)) => Msg::Wins { who: names::side(winner).into() },
    };
    // In the past, the prompt is the turn that has just been shown.
    let (last_turn, prompt) = match words.prompt {
        turn @ Some(Msg::Played { .. }) => (turn, None),
        prompt => (words.last_turn, prompt),
    };
    let pause = |is_paused: bool| Vec::from_iter(is_paused.then_some(Msg::Paused));
    let news = match table.study() {
        None => pause(table.session().is_paused()),
        Some(Study::Replay(replay)) => pause(is_browsing && !replay.is_running()),
        Some(Study::Exercise(exercise)) => outcome(exercise),
        Some(_) => Vec::new(),
    };
    let place = Some(words.headline).filter(|it| matches!(it, Msg::TheStart | Msg::TurnOf { .. }));
    let spoken = |heading: Msg| Msg::Spoken { heading: heading.into() };
    let parts = place.into_iter().chain(last_turn).map(spoken).chain(words.notes);
    let parts = parts.chain([state].into_iter().chain(news).map(spoken));
    parts.chain(words.alert).chain(prompt).collect()
}

/// They are apart from the status, so that nothing else is said again while time runs out. Each
/// stands through the other side's turn, or it would be said anew at every move.
pub fn clock_warnings(table: &Table) -> impl Iterator<Item = Msg> {
    let session = table.session();
    let clock = session.clock().filter(|_| !session.is_over() && table.study().is_none());
    Side::BOTH.into_iter().filter(|&side| session.seat(side).is_human()).filter_map(move |side| {
        let left = clock.filter(|clock| clock.has_run_for(side))?.millis_left(side);
        let seconds = WARNING_SECONDS.into_iter().find(|seconds| left <= seconds * 1000)?;
        Some(Msg::ClockRunsLow { side, seconds })
    })
}

/// How a try at an exercise has come out.
fn outcome(exercise: &Exercise) -> Vec<Msg> {
    let (course, is_done) = (exercise.course(), exercise.attempt() == Attempt::Done);
    let run = match course {
        Course::Run(run) if exercise.attempt() != Attempt::Trying => run,
        _ => return Vec::from_iter(is_done.then_some(Msg::WellDone)),
    };
    let verdict = match (course.next(), is_done) {
        (Some(_), true) => Msg::WellDone,
        (Some(_), false) => Msg::Lives { count: run.lives() },
        (None, true) => Msg::RunCleared,
        (None, false) => Msg::RunOver,
    };
    vec![verdict, Msg::RunScore { score: run.score() }]
}

/// A point of the `scene` that this table has made.
pub fn read_point(table: &Table, scene: &Scene, point: Point) -> Msg {
    // Nothing is active in the past, and while a huff is being claimed only the enemy is.
    let may_move = |entry: &&Entry| !scene.active.is_empty() && entry.prompt() != Prompt::Offender;
    let mover = table.activity().entry().filter(may_move).map(|it| it.position().side_to_move());
    scene.read_point(point, mover)
}
