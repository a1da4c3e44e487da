//! Static evaluation: a weighted sum of piece-square terms and of features such as mobility.
//!
//! Each term has an early-game and a late-game weight. All arithmetic is on integers, so that every
//! platform gets the same score.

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

/// The bonus for each step that a man is nearer the enemy: when its side is level, and when it
/// leads. Set by hand: standing still loses nothing, so the tuner cannot find these.
const PURSUIT: [i32; 2] = [2, 5];

/// The weights as lookup tables, built for one search.
pub struct Evaluator {
    counter: FeatureCounter,
    features: [[i32; 2]; FEATURE_COUNT],
    /// Indexed by side, man or king, point, and early or late game.
    pieces: [[[[i32; 2]; Bit::COUNT]; 2]; 2],
}

impl Evaluator {
    pub fn new(weights: &Weights, root: &Position) -> Self {
        let state = root.state();
        let classes = point_classes(root.rules());
        let widen = |[early, late]: [i16; 2]| [i32::from(early), i32::from(late)];
        let pieces = Side::BOTH.map(|side| {
            let pull = pursuit(state, side);
            [false, true].map(|is_king| {
                std::array::from_fn(|index| {
                    let class = classes[state.geometry().seen_by(side, Bit::new(index)).index()];
                    widen(weights.of_piece(class, is_king)).map(|weight| weight + pull[index])
                })
            })
        });
        let features = std::array::from_fn(|term| widen(weights.terms()[term]));
        Self { counter: FeatureCounter::new(root.rules()), features, pieces }
    }

    /// The score for the side to move.
    #[inline]
    pub(super) fn evaluate(&self, state: &State) -> i32 {
        let [mut early, mut late] = [0; 2];
        let mover = state.side_to_move();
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
            early += sign * sum[0];
            late += sign * sum[1];
        }
        self.counter.count_features(state, |term, count| {
            early += self.features[term][0] * count;
            late += self.features[term][1] * count;
        });
        let phase = self.counter.phase(state);
        (early * phase + late * (MAX_PHASE - phase)) / MAX_PHASE
    }
}

/// Whether `side` should force the play: it is not behind, and the enemy could avoid contact. On
/// the square, compulsory captures or huffing bring the armies together anyway.
pub(super) fn should_attack(state: &State, side: Side) -> bool {
    let rules = state.rules();
    (rules.captures() == Captures::Free || rules.board() != Board::Square)
        && state.pieces(side).len() >= state.pieces(side.opponent()).len().max(1)
}

/// The bonus of each point for being near `side`'s enemy. The bonuses of the men at the root sum to
/// about zero, and stay fixed during the search, so that a capture is not penalised for removing
/// the nearest enemy.
fn pursuit(root: &State, side: Side) -> [i32; Bit::COUNT] {
    let own = root.pieces(side);
    let enemies = root.pieces(side.opponent());
    if !should_attack(root, side) {
        return [0; Bit::COUNT];
    }
    let weight = PURSUIT[usize::from(own.len() > enemies.len())];
    let cost = distances(root.geometry(), enemies).map(|steps| weight * steps.max(2));
    let usual = own.into_iter().map(|man| cost[man.index()]).sum::<i32>() / own.len() as i32;
    cost.map(|cost| usual - cost)
}

/// The count of each term of [`Weights`] in a position, and the position's phase. Used by the
/// tuner.
pub fn count_terms(position: &Position) -> (Vec<i32>, i32) {
    let state = position.state();
    let classes = point_classes(position.rules());
    let weights = Weights::tuned(position.rules());
    let counter = FeatureCounter::new(position.rules());
    let mut counts = vec![0; weights.terms().len()];
    counter.count_features(state, |term, count| counts[term] += count);
    for side in Side::BOTH {
        for piece in state.pieces(side) {
            let class = classes[state.geometry().seen_by(side, piece).index()];
            counts[weights.term_of_piece(class, state.kings().contains(piece))] +=
                if side == state.side_to_move() { 1 } else { -1 };
        }
    }
    (counts, counter.phase(state))
}
