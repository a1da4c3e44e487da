//! Starts in which a side gives up to three men.

use crate::rules::{BySide, PIECES_PER_SIDE, Point, PointSet, Position, RuleSet, Side, board};

/// White's e3, d3 and e1, in the order that they are given. Without these, as in the usual start,
/// nobody begins with a capture, and no first step lets in a chain or a crowning.
const GIVEN: [(u8, u8); 3] = [(4, 2), (3, 2), (4, 0)];

pub(super) fn start(rules: RuleSet, odds: BySide<u8>) -> Position {
    let pieces = BySide::from_fn(|side| {
        let men = GIVEN.into_iter().take(odds[side].into());
        let given: PointSet = men.filter_map(|(column, row)| Point::new(column, row)).collect();
        board::starting_points(side)
            - if side == Side::White { given } else { board::rotated(given) }
    });
    Position::unchecked(rules, Side::White, pieces, PointSet::EMPTY)
}

/// How many men each side gives, if this is the usual start with at most odds taken from it.
/// Any men will do, because games in format 1 gave others.
fn given_in(start: &Position) -> Option<BySide<u8>> {
    let pieces = BySide::from_fn(|side| start.pieces(side) & board::starting_points(side));
    let odds = BySide::from_fn(|side| (PIECES_PER_SIDE - pieces[side].len()) as u8);
    let [white, black] = Side::BOTH.map(|side| usize::from(odds[side]));
    let is_plain =
        *start == Position::unchecked(start.rules(), Side::White, pieces, PointSet::EMPTY);
    (is_plain && white.min(black) == 0 && white.max(black) <= GIVEN.len()).then_some(odds)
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
