//! Judges a quiet position as a weighted sum of things that can be counted.
//!
//! Each term has a weight for the early game and one for the late game. All of it is integer
//! arithmetic, so that every platform gets the same score.

mod tuned;

use crate::rules::{Directions, FarRow, Point, PointSet, Position, Return, RuleSet, Side, board};

/// Rule sets that are played in much the same way, and so share their weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Kings,
    NoKings,
    /// Men cannot go back, so running out of moves decides.
    Blocking,
}

/// Points that differ other than by left and right.
const PLACES: usize = 15;
pub const MAN_PLACE: usize = 0;
pub const KING_PLACE: usize = MAN_PLACE + PLACES;
/// Counted for the side to move, and again for the other side with weights of its own.
const OWN: usize = KING_PLACE + PLACES;
const ENEMY: usize = OWN + Trait::Count as usize;
pub const TERMS: usize = ENEMY + Trait::Count as usize;
/// The phase runs from this at the start down to 0.
pub const EARLIEST: i32 = 64;

enum Trait {
    /// Always 1, which makes it the worth of having the move.
    Present,
    OnePiece,
    TwoPieces,
    HasKing,
    SafeRoom,
    NoSafeRoom,
    Steps,
    FewSteps,
    KingSteps,
    Threatened,
    Supported,
    Touching,
    CanCrown,
    SidewaysLeft,
    Count,
}

/// Each term's early and late weight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights(pub [[i16; 2]; TERMS]);

impl Family {
    pub fn of(rules: RuleSet) -> Self {
        if rules.far_row() == FarRow::Crown {
            Self::Kings
        } else if rules.steps() == Directions::Forward || rules.returning() == Return::Never {
            Self::Blocking
        } else {
            Self::NoKings
        }
    }
}

impl Weights {
    pub fn tuned(rules: RuleSet) -> &'static Self {
        match Family::of(rules) {
            Family::Kings => &tuned::KINGS,
            Family::NoKings => &tuned::NO_KINGS,
            Family::Blocking => &tuned::BLOCKING,
        }
    }

    /// The score for the side to move.
    #[inline]
    pub fn judge(&self, position: &Position) -> i32 {
        let (mut early, mut late) = (0, 0);
        let phase = count_terms(position, |term, count| {
            early += i32::from(self.0[term][0]) * count;
            late += i32::from(self.0[term][1]) * count;
        });
        (early * phase + late * (EARLIEST - phase)) / EARLIEST
    }
}

/// Calls `add` with each term and its count, and returns the phase.
#[inline]
pub fn count_terms(position: &Position, mut add: impl FnMut(usize, i32)) -> i32 {
    let (mover, family) = (position.side_to_move(), Family::of(position.rules()));
    let mut rows_to_go = 0;
    for (side, sign, first_trait) in [(mover, 1, OWN), (mover.opponent(), -1, ENEMY)] {
        for point in position.pieces(side) {
            let place = usize::from(PLACE[side as usize][point.index()]);
            add(
                place + if position.kings().contains(point) { KING_PLACE } else { MAN_PLACE },
                sign,
            );
            rows_to_go += 4 - place as i32 / 3;
        }
        count_traits(position, side, family, |kind, count| {
            add(first_trait + kind as usize, count as i32)
        });
    }
    match family {
        Family::Blocking => (rows_to_go * EARLIEST / 78).min(EARLIEST),
        _ => (position.occupied().len() as i32 - 2) * EARLIEST / 22,
    }
}

#[inline]
fn count_traits(
    position: &Position,
    side: Side,
    family: Family,
    mut add: impl FnMut(Trait, usize),
) {
    let (own, enemies, empty) =
        (position.pieces(side), position.pieces(side.opponent()), !position.occupied());
    let (kings, men) = (own & position.kings(), own - position.kings());
    let enemy_way = (position.rules().jumps() == Directions::Forward).then_some(side.opponent());
    let near_own = board::spread(own);
    let mut room = near_own & empty;
    match family {
        Family::NoKings => add(Trait::Steps, room.len()),
        Family::Kings => {
            let slides = kings
                .into_iter()
                .fold(PointSet::EMPTY, |all, king| all | position.steps_from(king, side));
            add(Trait::Steps, room.len());
            add(Trait::KingSteps, slides.len());
            add(Trait::HasKing, usize::from(!kings.is_empty()));
            add(
                Trait::CanCrown,
                usize::from(board::spread(men).intersects(empty & board::far_row(side))),
            );
            room |= slides;
        }
        Family::Blocking => {
            let (mut steps, mut sideways) = (0, 0);
            room = PointSet::EMPTY;
            for man in men - board::far_row(side) {
                let targets = position.steps_from(man, side);
                (room, steps) = (room | targets, steps + targets.len());
                sideways += sideways_left(man, position.trail(man));
            }
            add(Trait::Steps, steps);
            add(Trait::FewSteps, 3usize.saturating_sub(steps));
            add(Trait::SidewaysLeft, sideways);
        }
    }
    let exposed = board::exposed(enemies, empty, enemy_way);
    // A step empties the point that it leaves, so a lone neighbour behind is no cover.
    let risky = exposed | (board::exposed(enemies, own - near_own, enemy_way));
    let safe_room = (room - risky).len();
    add(Trait::Present, 1);
    add(Trait::OnePiece, usize::from(own.len() == 1));
    add(Trait::TwoPieces, usize::from(own.len() == 2));
    add(Trait::SafeRoom, safe_room);
    add(Trait::NoSafeRoom, usize::from(safe_room == 0));
    add(Trait::Threatened, (own & exposed).len());
    add(Trait::Supported, (own & near_own).len());
    add(Trait::Touching, (enemies & near_own).len());
}

/// The most steps that a man could still make along its row.
#[inline]
fn sideways_left(man: Point, trail: PointSet) -> usize {
    let (column, last) = (usize::from(man.column()), usize::from(board::SIZE - 1));
    match (trail & board::row(man.row())).first() {
        None => column.max(last - column),
        Some(left) if left < man => last - column,
        Some(_) => column,
    }
}

/// For each side and point: three places a row, from that side's near row and from the edge inward.
static PLACE: [[u8; board::POINTS]; 2] = {
    let mut places = [[0; board::POINTS]; 2];
    let mut index = 0;
    while index < board::POINTS {
        let point = Point::from_index(index as u32);
        let inward = 2 - point.column().abs_diff(2);
        places[0][index] = 3 * point.row() + inward;
        places[1][index] = 3 * (4 - point.row()) + inward;
        index += 1;
    }
    places
};
