//! Starts in which a side gives up to three men.

use crate::rules::{BySide, PointSet, Position, RuleSet, Side};

const MAX_ODDS: usize = 3;

pub(super) fn start_position(rules: RuleSet, odds: BySide<u8>) -> Position {
    let board = rules.board();
    let pieces = BySide::from_fn(|side| {
        board.starting_points(side) - board.odds_points(side, odds[side].into())
    });
    Position::new_unchecked(rules, Side::White, pieces, PointSet::EMPTY)
}

/// How many men each side gives, if `start` is the standard start less up to three men of one side.
/// Any men count, not only those that New game removes, so that a custom start swaps in a rematch.
fn odds_of(start: &Position) -> Option<BySide<u8>> {
    let board = start.board();
    let pieces = BySide::from_fn(|side| start.pieces(side) & board.starting_points(side));
    let odds = BySide::from_fn(|side| (board.pieces_per_side() - pieces[side].len()) as u8);
    let [white, black] = Side::BOTH.map(|side| usize::from(odds[side]));
    let is_plain =
        *start == Position::new_unchecked(start.rules(), Side::White, pieces, PointSet::EMPTY);
    (is_plain && white.min(black) == 0 && white.max(black) <= MAX_ODDS).then_some(odds)
}

/// Whether the New game page can set up this position. Odds need two human players.
pub(super) fn is_standard_start(position: &Position, humans: usize) -> bool {
    let odds = if humans == 2 { odds_of(position).unwrap_or_default() } else { BySide::default() };
    *position == start_position(position.rules(), odds)
}

/// The start for a game with colours swapped: the same, except that odds go with the player.
pub(super) fn for_rematch(position: &Position) -> Position {
    odds_of(position).map_or(*position, |mut odds| {
        odds.swap();
        start_position(position.rules(), odds)
    })
}
