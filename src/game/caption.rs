//! Captions for a game in plain words. Notation is left to the move list.

use super::{board_view::BoardView, game_stats, labels, session::Session};
use crate::{
    rules::{Ending, Outcome, Report, Side},
    view::{Msg, Narration, commentary, goal_text},
};

/// `reader` is set in face-to-face play, where each edge of the screen addresses its own player.
pub fn caption(board: BoardView, reader: Option<Side>) -> Narration {
    let session = board.session();
    let game = session.game();
    let side = session.side_to_move();
    let mut narration = board.narration();
    let reader = reader.or(session.lone_human());
    if board.shown().is_browsing()
        || board.game.coach_warning().is_some()
        || board.game.is_preparing()
    {
        return narration;
    }
    let is_stopped = session.is_paused() || board.game.is_paused_by_overlay();
    narration.last_turn =
        game.history().last().and_then(|report| capture_summary(session, report, reader));
    if session.offer().is_none()
        && let Some(outcome) = game.outcome()
    {
        narration.headline = result_headline(session, outcome, reader);
    } else if session.offer().is_none() && !is_stopped {
        let who = labels::subject_name(session, side).into();
        let is_human = session.seat(side).is_human();
        narration.headline = if is_human && reader == Some(side) {
            Msg::YourTurn
        } else if !is_human && session.needs_sending() {
            Msg::ReadyToSend
        } else if !is_human && session.friend().is_none() && !board.engine.has_failed() {
            Msg::Thinks { who }
        } else {
            Msg::TheirTurn { who }
        };
        // Both players see the notes that explain a huff, but only the mover sees prompts and
        // alerts.
        if reader.is_some_and(|reader| reader != side && session.human_count() == 2) {
            narration.prompt = None;
            narration.alert = None;
        }
    }
    narration
}

/// Names the winner, or announces a draw.
pub fn result_headline(session: &Session, outcome: Outcome, reader: Option<Side>) -> Msg {
    match outcome.winner() {
        None if session.is_goal_met_by_draw() => Msg::DrawSaved,
        None => Msg::Draw,
        Some(winner) if reader.or(session.lone_human()) == Some(winner) => Msg::YouWin,
        Some(winner) => Msg::Wins { who: labels::subject_name(session, winner).into() },
    }
}

/// Why the game ended, with the loser named where the reason is short enough for that.
pub fn ending_reason(session: &Session, outcome: Outcome, reader: Option<Side>) -> Msg {
    let by_colour = commentary::explain_outcome(session.game().position(), outcome);
    let Some(loser) = outcome.winner().map(Side::opponent) else { return by_colour };
    let you = reader.or(session.lone_human()) == Some(loser);
    let who = labels::subject_name(session, loser).into();
    match outcome.ending() {
        Ending::NoPieces => Msg::LostAllPieces { you, who },
        Ending::Resignation => Msg::GaveUp { you, who },
        Ending::Timeout => Msg::LostOnTime { you, who },
        Ending::Adjudication if let Some(goal) = session.info().goal => {
            let who = labels::subject_name(session, goal.side.opponent());
            goal_text::ending(goal, session.game(), loser.opponent(), who)
        }
        // A player who has blocked the opponent does not need the rule explained.
        Ending::Blocked if session.lone_human() == Some(loser.opponent()) => Msg::HasNoMove { who },
        _ => by_colour,
    }
}

/// The goal of the game, shown until both sides have moved.
pub fn goal(session: &Session) -> Option<Msg> {
    let is_fresh = session.game().history().len() < 2 && !session.is_over();
    (is_fresh && session.human_count() > 0 && !session.can_send()).then(|| {
        match (session.info().goal, session.lone_human()) {
            (Some(goal), _) => goal_text::description(goal, session.game().start()),
            (None, Some(side)) => Msg::GoalAgainst { side: side.opponent() },
            (None, None) => Msg::GoalForTwo,
        }
    })
}

fn capture_summary(session: &Session, report: &Report, reader: Option<Side>) -> Option<Msg> {
    let count = game_stats::jump_count(report);
    (count > 0).then(|| {
        if reader == Some(report.side()) {
            Msg::YouTook { count }
        } else {
            Msg::Took { who: labels::subject_name(session, report.side()).into(), count }
        }
    })
}
