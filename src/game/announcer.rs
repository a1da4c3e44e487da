//! The messages that a screen reader announces automatically.

use super::{
    activity::{AttemptState, Exercise, Study},
    board_view::BoardView,
    caption,
    script::Course,
    turn_builder::{TurnBuilder, TurnPrompt},
};
use crate::{
    rules::{Outcome, Point, Side},
    view::{BoardScene, Msg, goal_text, names},
};

/// A clock is announced when its time left reaches each of these values.
const WARNING_SECONDS: [u32; 3] = [10, 20, 60];

/// The visible text, preceded by what only the board shows: the last turn and the side to move.
pub fn status(board: BoardView) -> Vec<Msg> {
    let narration = board.narration();
    let is_browsing = board.shown().is_browsing();
    // While browsing, the prompt describes the turn that has just been shown.
    let (last_turn, prompt) = match narration.prompt {
        turn @ Some(Msg::Played { .. }) => (turn, None),
        prompt => (narration.last_turn, prompt),
    };
    let pause = |is_paused: bool| Vec::from_iter(is_paused.then_some(Msg::Paused));
    let news = match board.study() {
        None => pause(board.session().is_paused()),
        Some(Study::Replay(replay)) => pause(is_browsing && !replay.is_running()),
        Some(Study::Exercise(exercise)) => feedback(exercise),
        Some(_) => Vec::new(),
    };
    let place =
        Some(narration.headline).filter(|it| matches!(it, Msg::TheStart | Msg::TurnOf { .. }));
    let spoken = |heading: Msg| Msg::Spoken { heading: heading.into() };
    let mut parts = Vec::from_iter(place.into_iter().chain(last_turn).map(spoken));
    let (notes_first, notes_last) = match board.study() {
        Some(Study::Analysis(_)) => (Vec::new(), narration.notes.into_iter().map(spoken).collect()),
        Some(Study::Review(_)) => (Vec::new(), narration.notes),
        _ => (narration.notes, Vec::new()),
    };
    parts.extend(notes_first);
    parts.extend(result_or_side_to_move(board).into_iter().chain(news).map(spoken));
    parts.extend(narration.alert.into_iter().chain(prompt).chain(notes_last));
    if board.study().is_none() && !is_browsing {
        parts.extend(goal_status(board));
    }
    parts
}

/// The goal until both sides have moved, and then the progress whenever the player is to move.
fn goal_status(board: BoardView) -> Vec<Msg> {
    let session = board.session();
    let game = session.game();
    let Some(goal) = session.info().goal.filter(|_| !session.is_over()) else { return Vec::new() };
    let mut parts = Vec::from_iter(board.game.guided_turn().map(|turn| Msg::GuidedTurn { turn }));
    if let Some(description) = caption::goal(session) {
        parts.push(description);
        parts.extend(goal_text::flags(goal, game.start()));
    } else if session.side_to_move() == goal.side {
        let progress = goal_text::progress(goal, game, game.history().len());
        let heading = progress.into_iter().reduce(Msg::and_also);
        parts.extend(heading.map(|heading| Msg::Spoken { heading: heading.into() }));
    }
    parts
}

/// The result, or else the side to move if a move can be made.
fn result_or_side_to_move(board: BoardView) -> Option<Msg> {
    let activity = board.shown();
    let game = activity.game();
    let mover = game.position_after(activity.turns_shown()).side_to_move();
    let to_move = Msg::ToMove { who: names::side(mover).into() };
    match board.study() {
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

/// Kept separate from the status, so that the status is not repeated while time runs out. A warning
/// stays through the other side's turn, or it would be announced again at every move.
pub fn clock_warnings(board: BoardView) -> impl Iterator<Item = Msg> {
    let session = board.session();
    let clock = if session.is_over() || board.study().is_some() { None } else { session.clock() };
    Side::BOTH.into_iter().filter(|&side| session.seat(side).is_human()).filter_map(move |side| {
        let left = clock.filter(|clock| clock.has_run_for(side))?.millis_left(side);
        let seconds = WARNING_SECONDS.into_iter().find(|seconds| left <= seconds * 1000)?;
        Some(Msg::ClockRunsLow { side, seconds })
    })
}

/// The result of an attempt at an exercise.
fn feedback(exercise: &Exercise) -> Vec<Msg> {
    let mut parts = Vec::from_iter(exercise.feedback());
    if let Course::Run(run) = exercise.course()
        && exercise.attempt() != AttemptState::InProgress
    {
        parts.extend([Msg::RunScore { score: run.score() }, Msg::Lives { count: run.lives() }]);
    }
    parts
}

/// Describes a point of `scene`, which must be the scene of `board`.
pub fn describe_point(board: BoardView, scene: &BoardScene, point: Point) -> Msg {
    // No piece can move while browsing, and only enemy pieces are selectable while claiming a huff.
    let may_move = |builder: &&TurnBuilder| {
        !scene.selectable.is_empty() && builder.prompt() != TurnPrompt::ChooseOffender
    };
    let mover =
        board.shown().turn_builder().filter(may_move).map(|it| it.position().side_to_move());
    scene.describe_point(point, mover)
}
