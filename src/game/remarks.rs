//! What the journey's opponents say.

use super::session::Session;
use crate::{
    rules::Report,
    view::{AboutPart, Msg, names},
};

const LONG_CHAIN: usize = 3;

/// It stands for a turn by each side. `shown` is how many turns the player has seen played out.
pub fn opponent_remark(session: &Session, shown: usize) -> Option<Msg> {
    let (opponent, game) = (session.journey_opponent()?, session.game());
    let seen = game.history().get(..shown)?;
    let on_turn = |report: &Report| match report.turn().jumps() {
        LONG_CHAIN.. => Some(AboutPart::OnChain),
        _ => report.huffed().map(|_| AboutPart::OnHuff),
    };
    let part = match game.outcome().filter(|_| shown == game.history().len()) {
        Some(outcome) if outcome.winner()? == session.lone_human()? => AboutPart::OnLosing,
        Some(_) => AboutPart::OnWinning,
        None if seen.iter().all(|it| Some(it.side()) != session.lone_human()) => {
            AboutPart::Greeting
        }
        None => seen.iter().rev().take(2).find_map(on_turn)?,
    };
    Some(names::of_opponent(opponent, part))
}
