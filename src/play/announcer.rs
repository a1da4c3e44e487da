//! What a screen reader says without being asked.

use super::{
    activity::{Attempt, Study},
    entry::{Entry, Prompt},
    table::Table,
};
use crate::{
    rules::{Outcome, Point},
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
    let news = match table.study() {
        None => table.session().is_paused().then_some(Msg::Paused),
        Some(Study::Replay(replay)) => (is_browsing && !replay.is_running()).then_some(Msg::Paused),
        Some(Study::Exercise(it)) => (it.attempt() == Attempt::Done).then_some(Msg::WellDone),
        Some(_) => None,
    };
    let place = Some(words.headline).filter(|it| matches!(it, Msg::TheStart | Msg::TurnOf { .. }));
    let spoken = |heading: Msg| Msg::Spoken { heading: heading.into() };
    let parts = place.into_iter().chain(last_turn).map(spoken).chain(words.notes);
    let parts = parts.chain([state].into_iter().chain(news).map(spoken));
    parts.chain(words.alert).chain(prompt).collect()
}

/// It is apart from the status, so that nothing else is said again while time runs out.
pub fn clock_warning(table: &Table) -> Option<Msg> {
    let (side, clock) = table.playing().on_the_clock().zip(table.session().clock())?;
    let is_passed = |&seconds: &u32| clock.millis_left(side) <= seconds * 1000;
    Some(Msg::ClockRunsLow { side, seconds: WARNING_SECONDS.into_iter().find(is_passed)? })
}

/// A point of the `scene` that this table has made.
pub fn read_point(table: &Table, scene: &Scene, point: Point) -> Msg {
    // Nothing is active in the past, and while a huff is being claimed only the enemy is.
    let may_move = |entry: &&Entry| !scene.active.is_empty() && entry.prompt() != Prompt::Offender;
    let mover = table.activity().entry().filter(may_move).map(|it| it.position().side_to_move());
    scene.read_point(point, mover)
}
