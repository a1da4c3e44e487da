//! Help for new players: the tutorial hand, the card that explains huffing, and the coach.

use crate::{
    game::{BoardActivity, BoardView, Session, announcer, game_stats::jump_count},
    progress::Profile,
    rules::Point,
    storage::{Coaching, Settings},
    view::{BoardScene, Mark, Msg},
};

/// The board's scene. A player who has finished nothing yet is also shown their first jump.
pub fn scene(board: BoardView, settings: &Settings, profile: &Profile) -> BoardScene {
    let mut scene = board.scene();
    if should_explain_huffing(board, settings, profile) {
        // The rings round pieces that must capture would compete with the card.
        scene.marks.retain(|mark| !matches!(mark, Mark::MustCapture(_)));
    } else if profile.is_empty() && board.study().is_none() && scene.demonstration.is_none() {
        scene.demonstration = first_jump(board);
    }
    if scene.demonstration.is_some() {
        // Hide last-move marks, which would obscure the tutorial hand.
        scene.marks.retain(|mark| !matches!(mark, Mark::Path(_) | Mark::Moved(_)));
    }
    scene
}

/// What a screen reader says of the board, followed by the card about huffing if that is shown.
pub fn status(board: BoardView, settings: &Settings, profile: &Profile) -> Vec<Msg> {
    let mut status = announcer::status(board);
    if should_explain_huffing(board, settings, profile) {
        status.push(Msg::HuffCard);
    }
    status
}

/// Whether huffing matters in this turn, and has never been explained to the player.
pub fn should_explain_huffing(board: BoardView, settings: &Settings, profile: &Profile) -> bool {
    let is_known = settings.knows_huffing || profile.has_solved("huffing");
    !is_known && board.study().is_none() && involves_huffing(board)
}

pub fn is_coached(session: &Session, settings: &Settings) -> bool {
    match settings.coach {
        _ if session.skirmish().is_some() => false,
        Coaching::Never => false,
        Coaching::FirstStop => session.journey_opponent().is_some_and(|it| it.stop().index() == 0),
        Coaching::Always => true,
    }
}

/// A jump that the player could make against the computer, until they have made one in this game.
fn first_jump(BoardView { game, .. }: BoardView) -> Option<(Point, Point)> {
    let side = game.session().lone_human()?;
    let has_jumped = game.game().history().iter().any(|it| it.side() == side && jump_count(it) > 0);
    if has_jumped || game.is_browsing() || game.hint().is_some() {
        return None;
    }
    game.turn_builder()?.example_jump()
}

/// Whether the player can huff, is about to risk a huff, or has just been huffed.
fn involves_huffing(BoardView { game, .. }: BoardView) -> bool {
    let Some(builder) = game.turn_builder() else { return false };
    let was_huffed = game.game().history().last().is_some_and(|report| report.huffed().is_some());
    !game.is_browsing() && (builder.involves_huffing() || (was_huffed && !builder.has_begun()))
}
