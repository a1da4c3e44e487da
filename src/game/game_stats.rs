//! Counts derived from a game's turns: move numbers, captures and chains.

use crate::{
    record::Scoresheet,
    rules::{Game, Outcome, Report, Side},
};

/// The move number of the turn with this index. A move is a turn by each side.
pub fn move_number(game: &Game, index: usize) -> usize {
    (index + usize::from(game.start().side_to_move() == Side::Black)) / 2 + 1
}

pub fn move_count(game: &Game) -> usize {
    game.history().len().checked_sub(1).map_or(0, |last| move_number(game, last))
}

/// How many pieces a turn jumped.
pub fn jump_count(report: &Report) -> usize {
    report.hops().iter().filter(|hop| hop.victim().is_some()).count()
}

/// How many of the other side's pieces this side has taken or huffed.
pub fn taken_by(game: &Game, side: Side) -> usize {
    game.start().pieces(side.opponent()).len() - game.position().pieces(side.opponent()).len()
}

/// The index of the turn with the longest chain of two or more jumps. A tie goes to the winner.
pub fn best_chain(game: &Game) -> Option<usize> {
    best_chain_by(game, None)
}

/// The same among one side's turns, or among all turns if `side` is `None`.
pub fn best_chain_by(game: &Game, side: Option<Side>) -> Option<usize> {
    let history = game.history();
    let winner = game.outcome().and_then(Outcome::winner);
    let chains = (0..history.len()).filter(|&index| jump_count(&history[index]) > 1);
    let chains = chains.filter(|&index| side.is_none_or(|side| history[index].side() == side));
    chains.max_by_key(|&index| (jump_count(&history[index]), Some(history[index].side()) == winner))
}

pub(super) fn shared_turns(one: &Game, other: &Game) -> usize {
    Scoresheet::from_game(one).common_prefix_len(&Scoresheet::from_game(other))
}
