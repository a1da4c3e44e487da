//! The balanced openings in `assets/openings.tsv`, for the Varied opening option.
//!
//! Each row has a preset and the turns that lead from its start to the opening.

use crate::{
    record::{GameId, MatchEntry},
    rules::{Game, Position, RuleSet},
};

/// The positions that the openings lead to. Under house rules, those are the openings of the
/// nearest preset that can still be played.
pub fn positions(rules: RuleSet) -> impl Iterator<Item = Position> {
    let preset = rules.nearest_preset().rules().to_string();
    let rows = include_str!("../../assets/openings.tsv").lines();
    let rows = rows.filter_map(|row| row.split_once('\t')).filter(move |&(name, _)| name == preset);
    rows.filter_map(move |(_, turns)| position_after(rules, turns))
}

pub fn has_opening(rules: RuleSet) -> bool {
    positions(rules).next().is_some()
}

/// The opening of a game. Each pair of games in a match shares one, which follows from the match's
/// id. The pairs go through the whole list before any opening is repeated.
pub(super) fn draw(rules: RuleSet, game: GameId, entry: Option<MatchEntry>) -> Option<Position> {
    let positions = Vec::from_iter(positions(rules));
    let (id, pair) = entry.map_or((game, 0), |it| (it.id, it.number.saturating_sub(1) / 2));
    let first = id.seed().checked_rem(positions.len() as u64)? as usize;
    Some(positions[(first + pair) % positions.len()])
}

/// `None` if these rules forbid a turn, or leave a capture or a huff to be made.
fn position_after(rules: RuleSet, turns: &str) -> Option<Position> {
    let mut game = Game::new(Position::start(rules));
    for turn in turns.split(' ') {
        game.play(rules.board().parse_turn(turn).ok()?).ok()?;
    }
    let position = *game.position();
    let is_quiet = (position.jumpers() | position.offenders() | position.kings()).is_empty();
    (is_quiet && game.outcome().is_none()).then_some(position)
}
