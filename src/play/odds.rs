//! Starts in which a side gives up to three men.

use crate::rules::{BySide, PointSet, Position, RuleSet, Side};

const MOST_GIVEN: usize = 3;

pub(super) fn start(rules: RuleSet, odds: BySide<u8>) -> Position {
    let board = rules.board();
    let pieces =
        BySide::from_fn(|side| board.starting_points(side) - board.odds(side, odds[side].into()));
    Position::unchecked(rules, Side::White, pieces, PointSet::EMPTY)
}

/// How many men each side gives, if this is the usual start with at most odds taken from it.
/// Any men will do, because games in format 1 gave others.
fn given_in(start: &Position) -> Option<BySide<u8>> {
    let board = start.board();
    let pieces = BySide::from_fn(|side| start.pieces(side) & board.starting_points(side));
    let odds = BySide::from_fn(|side| (board.pieces_per_side() - pieces[side].len()) as u8);
    let [white, black] = Side::BOTH.map(|side| usize::from(odds[side]));
    let is_plain =
        *start == Position::unchecked(start.rules(), Side::White, pieces, PointSet::EMPTY);
    (is_plain && white.min(black) == 0 && white.max(black) <= MOST_GIVEN).then_some(odds)
}

/// Whether New game can set this position up, for so many people.
pub(super) fn is_on_offer(position: &Position, humans: usize) -> bool {
    let odds = given_in(position).filter(|_| humans == 2).unwrap_or_default();
    *position == start(position.rules(), odds)
}

/// The start for a game with colours swapped: the same, except that odds go with the player.
pub(super) fn for_rematch(position: &Position) -> Position {
    given_in(position).map_or(*position, |mut odds| {
        odds.swap();
        start(position.rules(), odds)
    })
}
