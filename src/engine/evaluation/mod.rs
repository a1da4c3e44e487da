//! Judges a quiet position as a weighted sum: of the points that pieces stand on, and of traits.
//!
//! Each term has a weight for the early game and one for the late game. All of it is integer
//! arithmetic, so that every platform gets the same score.

mod features;
mod point_classes;
mod tuned;
mod weights;

pub(super) use self::point_classes::distances;
use self::{features::FeatureCounter, point_classes::point_classes};
pub use self::{
    features::{FEATURE_COUNT, MAX_PHASE},
    weights::{RuleFamily, Weights},
};
use crate::rules::{
    Board, Captures, Position, Side,
    kernel::{Bit, State},
};

/// What each step towards the enemy is worth to a man: when its side is level, and when it leads.
/// The tuner cannot find these, since standing still loses nothing.
const PURSUIT: [i32; 2] = [2, 5];

/// Weights laid out for one search.
pub struct Evaluator {
    counter: FeatureCounter,
    features: [[i32; 2]; FEATURE_COUNT],
    /// By side, for a man and then a king, and by point.
    pieces: [[[[i32; 2]; Bit::COUNT]; 2]; 2],
}

impl Evaluator {
    pub fn new(weights: &Weights, root: &Position) -> Self {
        let (state, places) = (root.state(), point_classes(root.rules()));
        let widen = |[early, late]: [i16; 2]| [i32::from(early), i32::from(late)];
        let pieces = Side::BOTH.map(|side| {
            let pull = pursuit(state, side);
            [false, true].map(|is_king| {
                std::array::from_fn(|index| {
                    let place = places[state.geometry().seen_by(side, Bit::new(index)).index()];
                    widen(weights.of_piece(place, is_king)).map(|weight| weight + pull[index])
                })
            })
        });
        let traits = std::array::from_fn(|term| widen(weights.terms()[term]));
        Self { counter: FeatureCounter::new(root.rules()), features: traits, pieces }
    }

    /// The score for the side to move.
    #[inline]
    pub(super) fn evaluate(&self, state: &State) -> i32 {
        let ([mut early, mut late], mover) = ([0; 2], state.side_to_move());
        for (side, pieces, sign) in
            [(mover, state.own(), 1), (mover.opponent(), state.enemies(), -1)]
        {
            let [men, kings] = &self.pieces[side as usize];
            let mut sum = [0; 2];
            for (weights, pieces) in
                [(men, pieces - state.kings()), (kings, pieces & state.kings())]
            {
                for piece in pieces {
                    let [early, late] = weights[piece.index()];
                    sum = [sum[0] + early, sum[1] + late];
                }
            }
            (early, late) = (early + sign * sum[0], late + sign * sum[1]);
        }
        self.counter.count_features(state, |term, count| {
            early += self.features[term][0] * count;
            late += self.features[term][1] * count;
        });
        let phase = self.counter.phase(state);
        (early * phase + late * (MAX_PHASE - phase)) / MAX_PHASE
    }
}

/// Whether it is up to `side` to bring on a fight: it is not behind, and the enemy could keep away.
/// On the square, a capture that must be made brings the armies together soon enough.
pub(super) fn should_attack(state: &State, side: Side) -> bool {
    let rules = state.rules();
    (rules.captures() == Captures::Free || rules.board() != Board::Square)
        && state.pieces(side).len() >= state.pieces(side.opponent()).len().max(1)
}

/// What each point is worth to `side` for being near the enemy. It comes to nothing over the men
/// as they stand, and is fixed for the search, so that no capture looks bad for ending a chase.
fn pursuit(root: &State, side: Side) -> [i32; Bit::COUNT] {
    let (own, enemies) = (root.pieces(side), root.pieces(side.opponent()));
    if !should_attack(root, side) {
        return [0; Bit::COUNT];
    }
    let weight = PURSUIT[usize::from(own.len() > enemies.len())];
    let cost = distances(root.geometry(), enemies).map(|steps| weight * steps.max(2));
    let usual = own.into_iter().map(|man| cost[man.index()]).sum::<i32>() / own.len() as i32;
    cost.map(|cost| usual - cost)
}

/// How often each of the [`Weights`]' terms counts in a position, and its phase. For the tuner.
pub fn count_terms(position: &Position) -> (Vec<i32>, i32) {
    let (state, places) = (position.state(), point_classes(position.rules()));
    let (weights, survey) =
        (Weights::tuned(position.rules()), FeatureCounter::new(position.rules()));
    let mut counts = vec![0; weights.terms().len()];
    survey.count_features(state, |term, count| counts[term] += count);
    for side in Side::BOTH {
        for piece in state.pieces(side) {
            let place = places[state.geometry().seen_by(side, piece).index()];
            counts[weights.term_of_piece(place, state.kings().contains(piece))] +=
                if side == state.side_to_move() { 1 } else { -1 };
        }
    }
    (counts, survey.phase(state))
}
