//! The network's inputs: where each piece stands, and a few counts for each side, such as its safe
//! steps. The board is turned so that the side to move plays upward.

use crate::rules::{
    Directions, FarRow, Return, RuleSet, Side,
    kernel::{Bit, Bits, State},
};

/// The kinds of piece that a rule family tells apart. See `RuleFamily::piece_kind`.
pub const PIECE_KINDS: usize = 3;
/// One input for each side, kind and point, in that order. The counts follow.
pub const PIECE_INPUTS: usize = 2 * PIECE_KINDS * Bit::COUNT;
const COUNTS_PER_SIDE: usize = 4;
/// The last input is always 1, so its weights are the first layer's biases.
pub const INPUTS: usize = PIECE_INPUTS + 2 * COUNTS_PER_SIDE + 1;

/// Rule sets that are played in much the same way, and so share a network on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleFamily {
    Kings,
    NoKings,
    /// Men cannot move backward, so games are decided by running out of moves.
    Blocking,
}

impl RuleFamily {
    pub fn of(rules: RuleSet) -> Self {
        let is_one_way = rules.steps() == Directions::Forward || rules.returning() == Return::Never;
        if rules.far_row() == FarRow::Crown {
            Self::Kings
        } else if is_one_way && rules.board().has_forward() {
            Self::Blocking
        } else {
            Self::NoKings
        }
    }

    /// 0 for a plain man. With kings, 1 is a king. In a blocking game, 1 is a man that has come
    /// along its row from the mover's left and cannot go back, and 2 is one from the right.
    #[inline]
    fn piece_kind(self, state: &State, piece: Bit) -> usize {
        match self {
            Self::NoKings => 0,
            Self::Kings => usize::from(state.kings().contains(piece)),
            Self::Blocking => {
                let trail = state.trail(piece) & state.geometry().row_of(piece);
                let is_from_left = trail.intersects(Bits(piece.mask() - 1))
                    == (state.side_to_move() == Side::White);
                usize::from(!trail.is_empty()) * (2 - usize::from(is_from_left))
            }
        }
    }
}

/// Calls `visit` with the index and the value of each input that may be non-zero.
#[inline(always)]
pub fn for_each_input(family: RuleFamily, state: &State, mut visit: impl FnMut(usize, i16)) {
    let mover = state.side_to_move();
    for (order, side) in [mover, mover.opponent()].into_iter().enumerate() {
        for piece in state.pieces(side) {
            let plane = order * PIECE_KINDS + family.piece_kind(state, piece);
            visit(plane * Bit::COUNT + state.geometry().seen_by(mover, piece).index(), 1);
        }
        for (index, count) in counts(state, side).into_iter().enumerate() {
            visit(PIECE_INPUTS + order * COUNTS_PER_SIDE + index, count as i16);
        }
    }
    visit(INPUTS - 1, 1);
}

/// The empty points next to `side`'s pieces, those of them that no enemy man attacks, the pieces
/// under attack, and how far the pieces are from the enemy.
#[inline]
fn counts(state: &State, side: Side) -> [usize; COUNTS_PER_SIDE] {
    let own = state.pieces(side);
    let enemies = state.pieces(side.opponent());
    let shifts = &state.geometry().shifts;
    let near_own = shifts.neighbours(own);
    let room = near_own & state.vacant();
    // A piece that steps vacates its point, so it cannot cover itself: an enemy could land there.
    let [exposed, uncovered] = shifts.exposed(
        enemies,
        [state.vacant(), own - near_own],
        state.forward_only_side(side.opponent()),
    );
    let safe_room = room - exposed - uncovered;
    [room.len(), safe_room.len(), (own & exposed).len(), total_distance(state, own, enemies)]
}

/// The steps that each of `pieces` needs to stand next to the nearest of `targets`, summed.
#[inline]
pub fn total_distance(state: &State, pieces: Bits, targets: Bits) -> usize {
    let shifts = &state.geometry().shifts;
    let mut reached = targets;
    let mut total = 0;
    while !reached.is_empty() {
        reached |= shifts.neighbours(reached);
        let further = pieces - reached;
        if further.is_empty() {
            break;
        }
        total += further.len();
    }
    total
}
