//! What the journey's opponents say.

use super::session::Session;
use crate::{
    rules::Report,
    view::{AboutPart, Msg, names},
};

const LONG_CHAIN: usize = 3;

/// The opponent's remark, which lasts for a turn by each side. `shown` is how many turns have
/// finished animating.
pub fn opponent_remark(session: &Session, shown: usize) -> Option<Msg> {
    let opponent = session.journey_opponent()?;
    let game = session.game();
    let seen = game.history().get(..shown)?;
    let on_turn = |report: &Report| match report.turn().jumps() {
        LONG_CHAIN.. => Some(AboutPart::OnChain),
        _ => report.huffed().map(|_| AboutPart::OnHuff),
    };
    let outcome_shown = if shown == game.history().len() { game.outcome() } else { None };
    let part = match outcome_shown {
        Some(outcome) if outcome.winner()? == session.lone_human()? => AboutPart::OnLosing,
        Some(_) => AboutPart::OnWinning,
        None if seen.iter().all(|it| Some(it.side()) != session.lone_human()) => {
            AboutPart::Greeting
        }
        None => seen.iter().rev().take(2).find_map(on_turn)?,
    };
    Some(names::of_opponent(opponent, part))
}
