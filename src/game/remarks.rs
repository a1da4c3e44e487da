//! What the journey's opponents say. No remark is made twice in one game.

use super::session::Session;
use crate::{
    record::{Aim, Goal},
    rules::{Game, Side},
    view::{AboutPart, Msg, names},
};

/// The player is near a win by the rules once the opponent is down to this many pieces.
const FEW_PIECES: usize = 3;
/// In moves, for a player who is holding out.
const NEARLY_THROUGH: usize = 3;

/// The opponent's remark, which lasts for a turn by each side. `shown` is how many turns have
/// finished animating.
pub fn opponent_remark(session: &Session, shown: usize) -> Option<Msg> {
    let opponent = session.journey_opponent()?;
    let goal = session.shown_goal()?;
    let game = session.game();
    let seen = game.history().get(..shown)?;
    let outcome_shown = if shown == game.history().len() { game.outcome() } else { None };
    let part = match outcome_shown.map(|outcome| outcome.winner()) {
        Some(None) if session.is_goal_met_by_draw() => AboutPart::OnLosing,
        Some(winner) if winner? == goal.side => AboutPart::OnLosing,
        Some(_) => AboutPart::OnWinning,
        None if seen.iter().all(|it| it.side() != goal.side) => AboutPart::Greeting,
        None => {
            let (turn, part) = remarks_made(goal, game, shown).pop()?;
            (turn + 2 > shown).then_some(part)?
        }
    };
    Some(names::of_opponent(opponent, part))
}

/// The remarks on the first `shown` turns, each with the number of its turn.
fn remarks_made(goal: Goal, game: &Game, shown: usize) -> Vec<(usize, AboutPart)> {
    let mut made: Vec<(usize, AboutPart)> = Vec::new();
    for (report, number) in game.history()[..shown].iter().zip(1..) {
        let is_players = report.side() == goal.side;
        let jumps = report.turn().jumps();
        let has_been_heard = made.last().is_none_or(|&(turn, _)| turn + 1 < number);
        let fitting = [
            (jumps > 1, AboutPart::OnChain),
            (report.huffed().is_some(), AboutPart::OnHuff),
            (is_players && is_near(goal, game, number), AboutPart::OnDanger),
            (jumps > 0 && is_players, AboutPart::OnLosingPiece),
            (jumps > 0 && !is_players, AboutPart::OnTakingPiece),
            // The first turn may have been played under the greeting.
            (jumps == 0 && !is_players && number > 1 && has_been_heard, AboutPart::OnOwnStep),
        ];
        let is_new = |part| made.iter().all(|&(_, said)| said != part);
        let remark = fitting.into_iter().find(|&(fits, part)| fits && is_new(part));
        made.extend(remark.map(|(_, part)| (number, part)));
    }
    made
}

/// Whether the player has come near the goal after this many turns.
fn is_near(goal: Goal, game: &Game, turns: usize) -> bool {
    let start = game.start();
    let remaining =
        |side: Side, turns| goal.aim.remaining(side, start, game.position_after(turns).state());
    let now = remaining(goal.side, turns);
    match goal.aim {
        Aim::HoldOut => goal.moves_left(start, turns).is_some_and(|left| left <= NEARLY_THROUGH),
        Aim::Win => now <= FEW_PIECES && now < remaining(goal.side, 0),
        _ => now <= 1,
    }
}
