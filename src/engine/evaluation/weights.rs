//! Chooses the evaluation weights for a rule set.

use super::{FEATURE_COUNT, point_classes::point_classes, tuned::TUNED};
use crate::{
    engine::score::MAN,
    rules::{Board, Directions, FarRow, Return, RuleSet},
};

/// Rule sets that are played in much the same way, and so share their weights on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleFamily {
    Kings,
    NoKings,
    /// Men cannot move backward, so games are decided by running out of moves.
    Blocking,
}

/// Each term's early and late weight: the features, then a man on each class of point, then a king
/// on each class if the rules have kings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    terms: Vec<[i16; 2]>,
    class_count: usize,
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
}

impl Weights {
    /// A board without tuned weights gets plain material values and the square's feature weights.
    pub fn tuned(rules: RuleSet) -> Self {
        let family = RuleFamily::of(rules);
        let class_count = point_classes(rules).into_iter().max().unwrap_or_default() + 1;
        let on = |board| TUNED.iter().find(|it| (it.0, it.1) == (board, family)).map(|it| it.2);
        let terms = on(rules.board()).map(Vec::from).unwrap_or_else(|| {
            let kings = if family == RuleFamily::Kings { class_count } else { 0 };
            let [man, king] = [[MAN as i16; 2], [2 * MAN as i16; 2]];
            let features = on(Board::Square)
                .map_or(&[[0; 2]; FEATURE_COUNT][..], |terms| &terms[..FEATURE_COUNT]);
            [features, &vec![man; class_count], &vec![king; kings]].concat()
        });
        Self { terms, class_count }
    }

    pub fn terms(&self) -> &[[i16; 2]] {
        &self.terms
    }

    pub fn terms_mut(&mut self) -> &mut [[i16; 2]] {
        &mut self.terms
    }

    pub(super) fn term_of_piece(&self, class: usize, is_king: bool) -> usize {
        FEATURE_COUNT + class + if is_king { self.class_count } else { 0 }
    }

    pub(super) fn of_piece(&self, class: usize, is_king: bool) -> [i16; 2] {
        self.terms.get(self.term_of_piece(class, is_king)).copied().unwrap_or_default()
    }
}
