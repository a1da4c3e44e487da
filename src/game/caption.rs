//! A game in a line or two of plain words, for the players at the board. Notation is for the moves.

use super::{game_stats, labels, session::Session, table::Table};
use crate::{
    rules::{Ending, Outcome, Report, Side},
    view::{Msg, Narration, commentary},
};

/// `reader` is set face to face, where each edge speaks to its own player.
pub fn caption(table: &Table, reader: Option<Side>) -> Narration {
    let (session, mut words) = (table.session(), table.narration());
    let (game, side) = (session.game(), session.side_to_move());
    let reader = reader.or(session.lone_human());
    if table.activity().is_browsing() || table.playing().coach_warning().is_some() {
        return words;
    }
    let is_stopped = session.is_paused() || table.playing().is_paused_by_overlay();
    words.last_turn =
        game.history().last().and_then(|report| capture_summary(session, report, reader));
    if let Some(outcome) = game.outcome().filter(|_| session.offer().is_none()) {
        words.headline = result_headline(session, outcome, reader);
    } else if session.offer().is_none() && !is_stopped {
        let who = labels::subject_name(session, side).into();
        words.headline = match session.seat(side).is_human() {
            true if reader == Some(side) => Msg::YourTurn,
            false if session.needs_sending() => Msg::ReadyToSend,
            false if session.friend().is_none() && !table.has_engine_failed() => {
                Msg::Thinks { who }
            }
            _ => Msg::TheirTurn { who },
        };
        // What explains a huff is for both players. What to do next is not.
        if reader.is_some_and(|reader| reader != side && session.human_count() == 2) {
            (words.prompt, words.alert) = (None, None);
        }
    }
    words
}

/// Who has won, by name.
pub fn result_headline(session: &Session, outcome: Outcome, reader: Option<Side>) -> Msg {
    match outcome.winner() {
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
        // Whoever has brought it about needs no account of the rules.
        Ending::Blocked if session.lone_human() == Some(loser.opponent()) => Msg::HasNoMove { who },
        _ => by_colour,
    }
}

/// What the game is about, until both sides have moved.
pub fn goal(session: &Session) -> Option<Msg> {
    let is_fresh = session.game().history().len() < 2 && !session.is_over();
    (is_fresh && session.human_count() > 0 && !session.can_send()).then(|| {
        match session.lone_human() {
            Some(side) => Msg::GoalAgainst { side: side.opponent() },
            None => Msg::GoalForTwo,
        }
    })
}

fn capture_summary(session: &Session, report: &Report, reader: Option<Side>) -> Option<Msg> {
    let count = game_stats::jump_count(report);
    (count > 0).then(|| match reader == Some(report.side()) {
        true => Msg::YouTook { count },
        false => Msg::Took { who: labels::subject_name(session, report.side()).into(), count },
    })
}
