//! What a screen reader says without being asked.

use super::{
    activity::{AttemptState, Exercise, Study},
    script::Course,
    table::Table,
    turn_builder::{TurnBuilder, TurnPrompt},
};
use crate::{
    rules::{Outcome, Point, Side},
    view::{BoardScene, Msg, names},
};

/// A clock is called out as it passes each of these.
const WARNING_SECONDS: [u32; 3] = [10, 20, 60];

/// The words that are on show, after what only the picture tells: the last turn, and whose move
/// it is by colour.
pub fn status(table: &Table) -> Vec<Msg> {
    let (words, is_browsing) = (table.narration(), table.activity().is_browsing());
    // In the past, the prompt is the turn that has just been shown.
    let (last_turn, prompt) = match words.prompt {
        turn @ Some(Msg::Played { .. }) => (turn, None),
        prompt => (words.last_turn, prompt),
    };
    let pause = |is_paused: bool| Vec::from_iter(is_paused.then_some(Msg::Paused));
    let news = match table.study() {
        None => pause(table.session().is_paused()),
        Some(Study::Replay(replay)) => pause(is_browsing && !replay.is_running()),
        Some(Study::Exercise(exercise)) => feedback(exercise),
        Some(_) => Vec::new(),
    };
    let place = Some(words.headline).filter(|it| matches!(it, Msg::TheStart | Msg::TurnOf { .. }));
    let spoken = |heading: Msg| Msg::Spoken { heading: heading.into() };
    let mut parts = Vec::from_iter(place.into_iter().chain(last_turn).map(spoken));
    let (notes_first, notes_last) = match table.study() {
        Some(Study::Analysis(_)) => (Vec::new(), words.notes.into_iter().map(spoken).collect()),
        Some(Study::Review(_)) => (Vec::new(), words.notes),
        _ => (words.notes, Vec::new()),
    };
    parts.extend(notes_first);
    parts.extend(result_or_side_to_move(table).into_iter().chain(news).map(spoken));
    parts.extend(words.alert.into_iter().chain(prompt).chain(notes_last));
    parts
}

/// The result, or else who is to move, where somebody can move.
fn result_or_side_to_move(table: &Table) -> Option<Msg> {
    let activity = table.activity();
    let game = activity.game();
    let mover = game.position_after(activity.turns_shown()).side_to_move();
    let to_move = Msg::ToMove { who: names::side(mover).into() };
    match table.study() {
        Some(Study::Editor(editor)) => Some(Msg::SideMoves { side: editor.side_to_move() }),
        Some(Study::Review(_)) => None,
        Some(Study::Exercise(_)) => activity.turn_builder().map(|_| to_move),
        Some(Study::Analysis(_)) if activity.is_browsing() => Some(to_move),
        _ if activity.is_browsing() => None,
        _ => Some(match game.outcome().map(Outcome::winner) {
            None => to_move,
            Some(None) => Msg::Draw,
            Some(Some(winner)) => Msg::Wins { who: names::side(winner).into() },
        }),
    }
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
fn feedback(exercise: &Exercise) -> Vec<Msg> {
    let mut parts = Vec::from_iter(exercise.feedback());
    if let Course::Run(run) = exercise.course()
        && exercise.attempt() != AttemptState::InProgress
    {
        parts.extend([Msg::RunScore { score: run.score() }, Msg::Lives { count: run.lives() }]);
    }
    parts
}

/// A point of the `scene` that this table has made.
pub fn describe_point(table: &Table, scene: &BoardScene, point: Point) -> Msg {
    // Nothing is active in the past, and while a huff is being claimed only the enemy is.
    let may_move = |entry: &&TurnBuilder| {
        !scene.selectable.is_empty() && entry.prompt() != TurnPrompt::ChooseOffender
    };
    let mover =
        table.activity().turn_builder().filter(may_move).map(|it| it.position().side_to_move());
    scene.describe_point(point, mover)
}
