//! Which weights go with which rules.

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
    /// Men cannot go back, so running out of moves decides.
    Blocking,
}

/// Each term's early and late weight: the traits, a man on each place, then any king on each.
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
    /// A board that has not been tuned counts material, and the traits as the square does.
    pub fn tuned(rules: RuleSet) -> Self {
        let family = RuleFamily::of(rules);
        let places = point_classes(rules).into_iter().max().unwrap_or_default() + 1;
        let on = |board| TUNED.iter().find(|it| (it.0, it.1) == (board, family)).map(|it| it.2);
        let terms = on(rules.board()).map(Vec::from).unwrap_or_else(|| {
            let kings = if family == RuleFamily::Kings { places } else { 0 };
            let [man, king] = [[MAN as i16; 2], [2 * MAN as i16; 2]];
            let traits = on(Board::Square)
                .map_or(&[[0; 2]; FEATURE_COUNT][..], |terms| &terms[..FEATURE_COUNT]);
            [traits, &vec![man; places], &vec![king; kings]].concat()
        });
        Self { terms, class_count: places }
    }

    pub fn terms(&self) -> &[[i16; 2]] {
        &self.terms
    }

    pub fn terms_mut(&mut self) -> &mut [[i16; 2]] {
        &mut self.terms
    }

    pub(super) fn term_of_piece(&self, place: usize, is_king: bool) -> usize {
        FEATURE_COUNT + place + if is_king { self.class_count } else { 0 }
    }

    pub(super) fn of_piece(&self, place: usize, is_king: bool) -> [i16; 2] {
        self.terms.get(self.term_of_piece(place, is_king)).copied().unwrap_or_default()
    }
}
