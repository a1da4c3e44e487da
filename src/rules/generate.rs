//! Lists legal turns. They go to a visitor, since a position can have over 100,000.

use super::{Captures, PointSet, Position, Turn, reach::Jumper};

impl Position {
    /// Every legal turn, in no promised order. Draws are a matter for [`Game`](super::Game).
    pub fn turns(&self) -> Vec<Turn> {
        let mut turns = Vec::new();
        self.for_each_turn(|turn| turns.push(turn));
        turns
    }

    /// Calls `visit` with every legal turn.
    pub fn for_each_turn(&self, mut visit: impl FnMut(Turn)) {
        if self.own().is_empty() || self.enemies().is_empty() {
            return;
        }
        self.for_each_move(&mut visit);
        for offender in self.offenders {
            if self.enemies().len() == 1 {
                visit(Turn::huff_alone(offender));
            } else {
                self.without(offender)
                    .for_each_move(&mut |turn| visit(turn.with_huff(Some(offender))));
            }
        }
    }

    /// Whether any turn is legal, huffs included.
    pub fn has_turn(&self) -> bool {
        let huffs = |offender| self.enemies().len() == 1 || self.without(offender).can_move();
        !self.own().is_empty()
            && !self.enemies().is_empty()
            && (self.can_move() || self.offenders.into_iter().any(huffs))
    }

    /// Whether a step or a jump can be made without huffing first.
    #[inline]
    pub(crate) fn can_move(&self) -> bool {
        self.can_step() || !self.jumpers().is_empty()
    }

    #[inline]
    pub(crate) fn can_step(&self) -> bool {
        self.own().into_iter().any(|from| !self.steps_from(from, self.side_to_move).is_empty())
    }

    /// Whether steps are legal, given the pieces that can jump.
    #[inline]
    pub(crate) fn may_step(&self, jumpers: PointSet) -> bool {
        jumpers.is_empty() || self.rules.captures() != Captures::Forced
    }

    /// The legal turns that do not begin with a huff.
    #[inline]
    pub(crate) fn for_each_move(&self, visit: &mut impl FnMut(Turn)) {
        let jumpers = self.jumpers();
        self.for_each_chain(jumpers, &mut |turn, _| visit(turn));
        if self.may_step(jumpers) {
            self.for_each_step(visit);
        }
    }

    #[inline]
    pub(crate) fn for_each_step(&self, visit: &mut impl FnMut(Turn)) {
        for from in self.own() {
            for to in self.steps_from(from, self.side_to_move) {
                visit(Turn::step(from, to));
            }
        }
    }

    /// The legal chains of `jumpers`. The visitor also learns whether the chain is whole, that is,
    /// could not have gone on.
    #[inline]
    pub(crate) fn for_each_chain(&self, jumpers: PointSet, visit: &mut impl FnMut(Turn, bool)) {
        for origin in jumpers {
            self.extend_chain(&self.jumper(origin), Turn::chain_from(origin), visit);
        }
    }

    /// Visits every chain that continues `so_far`, and returns whether there was one.
    fn extend_chain(
        &self,
        jumper: &Jumper,
        so_far: Turn,
        visit: &mut impl FnMut(Turn, bool),
    ) -> bool {
        let mut extended = false;
        for victim in self.candidates(jumper) {
            for landing in jumper.landings_behind(victim) {
                extended = true;
                let turn = so_far.then_jump(landing);
                let crowns = !jumper.king && self.crowning_points().contains(landing);
                let next = Jumper {
                    at: landing,
                    king: jumper.king,
                    trail: self.trail_after_jump(jumper.trail, jumper.at),
                    enemies: jumper.enemies - victim,
                    others: jumper.others - victim,
                    barred: landing.beyond(victim),
                };
                let goes_on =
                    self.rules.chains() && !crowns && self.extend_chain(&next, turn, visit);
                if !goes_on || self.rules.captures() != Captures::Forced {
                    visit(turn, !goes_on);
                }
            }
        }
        extended
    }
}
