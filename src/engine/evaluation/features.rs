//! The evaluation's features, such as mobility and threats, and the game phase.

use super::RuleFamily;
use crate::rules::{
    Position, RuleSet, Side,
    kernel::{Bit, Bits, State},
};

/// Each feature has one weight for the side to move, and another for the other side.
pub const FEATURE_COUNT: usize = 2 * Feature::Count as usize;
/// The phase runs from this at the start down to 0.
pub const MAX_PHASE: i32 = 64;

enum Feature {
    /// Always 1, so its weight is the value of having the move.
    Tempo,
    OnePiece,
    TwoPieces,
    HasKing,
    SafeMobility,
    NoSafeMobility,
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

pub struct FeatureCounter {
    family: RuleFamily,
    /// For each side and point, how many rows lie ahead.
    rows_ahead: [[u8; Bit::COUNT]; 2],
    /// The value of [`Self::left_to_play`] in the starting position.
    initial_left_to_play: i32,
}

impl FeatureCounter {
    pub fn new(rules: RuleSet) -> Self {
        let geometry = rules.board().geometry();
        let start = Position::start(rules);
        let rows_ahead = Side::BOTH.map(|side| {
            let row = |bit| geometry.point(geometry.seen_by(side.opponent(), bit)).row();
            std::array::from_fn(|index| row(Bit::new(index)))
        });
        let counter = Self { family: RuleFamily::of(rules), rows_ahead, initial_left_to_play: 0 };
        Self { initial_left_to_play: counter.left_to_play(start.state()), ..counter }
    }

    #[inline]
    pub fn phase(&self, state: &State) -> i32 {
        (self.left_to_play(state) * MAX_PHASE / self.initial_left_to_play).min(MAX_PHASE)
    }

    /// Calls `add` with each term and its count.
    #[inline]
    pub fn count_features(&self, state: &State, mut add: impl FnMut(usize, i32)) {
        let mover = state.side_to_move();
        let others = Feature::Count as usize;
        self.count_side(state, mover, |kind, count| add(kind as usize, count as i32));
        self.count_side(state, mover.opponent(), |kind, count| {
            add(others + kind as usize, count as i32)
        });
    }

    #[inline]
    fn left_to_play(&self, state: &State) -> i32 {
        let rows = |side: Side| -> i32 {
            let ahead = |man: Bit| i32::from(self.rows_ahead[side as usize][man.index()]);
            state.pieces(side).into_iter().map(ahead).sum()
        };
        match self.family {
            RuleFamily::Blocking => rows(Side::White) + rows(Side::Black),
            _ => state.occupied().len() as i32 - 2,
        }
    }

    #[inline]
    fn count_side(&self, state: &State, side: Side, mut add: impl FnMut(Feature, usize)) {
        let own = state.pieces(side);
        let enemies = state.pieces(side.opponent());
        let empty = state.vacant();
        let kings = own & state.kings();
        let men = own - state.kings();
        let shifts = &state.geometry().shifts;
        let far_row = state.geometry().far_row(side);
        let near_own = shifts.neighbours(own);
        let mut room = near_own & empty;
        match self.family {
            RuleFamily::NoKings => add(Feature::Steps, room.len()),
            RuleFamily::Kings => {
                let slides = kings
                    .into_iter()
                    .fold(Bits::EMPTY, |all, king| all | state.steps_from(king, side));
                let near_men = if kings.is_empty() { near_own } else { shifts.neighbours(men) };
                add(Feature::Steps, room.len());
                add(Feature::KingSteps, slides.len());
                add(Feature::HasKing, usize::from(!kings.is_empty()));
                add(Feature::CanCrown, usize::from(near_men.intersects(empty & far_row)));
                room |= slides;
            }
            RuleFamily::Blocking => {
                let mut steps = 0;
                let mut sideways = 0;
                room = Bits::EMPTY;
                for man in men - far_row {
                    let targets = state.steps_from(man, side);
                    room |= targets;
                    steps += targets.len();
                    sideways += sideways_left(state, man);
                }
                add(Feature::Steps, steps);
                add(Feature::FewSteps, 3usize.saturating_sub(steps));
                add(Feature::SidewaysLeft, sideways);
            }
        }
        // A piece that steps vacates its point, so it cannot cover itself: an enemy could land
        // there.
        let [exposed, uncovered] = shifts.exposed(
            enemies,
            [empty, own - near_own],
            state.forward_only_side(side.opponent()),
        );
        let safe_room = (room - exposed - uncovered).len();
        add(Feature::Tempo, 1);
        add(Feature::OnePiece, usize::from(own.len() == 1));
        add(Feature::TwoPieces, usize::from(own.len() == 2));
        add(Feature::SafeMobility, safe_room);
        add(Feature::NoSafeMobility, usize::from(safe_room == 0));
        add(Feature::Threatened, (own & exposed).len());
        add(Feature::Supported, (own & near_own).len());
        add(Feature::Touching, (enemies & near_own).len());
    }
}

/// The most steps that a man could still make along its row.
#[inline]
fn sideways_left(state: &State, man: Bit) -> usize {
    let row = state.geometry().row_of(man) - man;
    let left = row & Bits(man.mask() - 1);
    let trail = state.trail(man);
    match (trail.intersects(left), trail.intersects(row)) {
        (true, _) => (row - left).len(),
        (_, true) => left.len(),
        _ => left.len().max((row - left).len()),
    }
}
