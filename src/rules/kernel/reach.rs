//! Where a single piece can step or jump.

use super::{Bit, Bits, Move, State};
use crate::rules::{Directions, FarRow, Return, Side};

/// A piece in the middle of a chain. Chains are followed on this small struct instead of a whole
/// [`State`], because there can be millions of them.
#[derive(Clone, Copy)]
pub struct Jumper {
    pub at: Bit,
    pub king: bool,
    pub trail: Bits,
    pub enemies: Bits,
    /// Every piece but the jumper itself.
    pub others: Bits,
    /// The line back along the previous jump, which the next jump may not follow.
    pub barred: Bits,
}

impl State {
    /// The pieces of the side to move that can jump.
    #[inline]
    pub fn jumpers(&self) -> Bits {
        let shifts = &self.geometry().shifts;
        let forward = self.forward_only_side(self.side_to_move());
        let men = (self.own() - self.kings())
            & shifts.hop_origins(self.enemies(), !self.occupied(), forward);
        let kings = self.own() & self.kings();
        // The shifts ignore trails and long-range kings, so those pieces are checked one by one.
        let (mut sure, unsure) = match self.rules().returning() {
            Return::Free => (men, kings),
            _ => (Bits::EMPTY, men | kings),
        };
        for piece in unsure {
            if self.can_jump(&self.jumper(piece)) {
                sure |= piece;
            }
        }
        sure
    }

    /// `side`, if its men may not jump backward.
    #[inline]
    pub fn forward_only_side(&self, side: Side) -> Option<Side> {
        (self.rules().jumps() == Directions::Forward).then_some(side)
    }

    /// Where `side`'s piece on `from` can step, even if a capture is compulsory.
    #[inline]
    pub fn steps_from(&self, from: Bit, side: Side) -> Bits {
        let geometry = self.geometry();
        let occupied = self.occupied();
        let reach = if self.kings().contains(from) {
            let blockers = (geometry.jumpable(from) & occupied).into_iter();
            let slide = |reach, blocker| reach - geometry.beyond(from, blocker);
            blockers.fold(geometry.in_line_with(from), slide)
        } else if self.frozen_points(side).contains(from) {
            Bits::EMPTY
        } else {
            self.man_reach(from, side, self.rules().steps())
        };
        reach - occupied - self.trail(from)
    }

    /// The move along a route that is known to be legal.
    pub fn move_along(&self, from: Bit, landings: impl IntoIterator<Item = Bit>) -> Move {
        let mut jumper = self.jumper(from);
        for landing in landings {
            match (self.geometry().between(jumper.at, landing) & jumper.enemies).first() {
                Some(victim) => jumper = self.after_jump(&jumper, victim, landing),
                None => return Move::step(from, landing),
            }
        }
        self.chain_move(from, &jumper, self.may_continue_chain(&jumper) && self.can_jump(&jumper))
    }

    /// The points from which a man of `side` cannot step.
    #[inline]
    pub(in crate::rules) fn frozen_points(&self, side: Side) -> Bits {
        match self.rules().far_row() {
            FarRow::Freeze => self.geometry().far_row(side),
            _ => Bits::EMPTY,
        }
    }

    #[inline]
    pub(in crate::rules) fn jumper(&self, at: Bit) -> Jumper {
        Jumper {
            at,
            king: self.kings().contains(at),
            trail: self.trail(at),
            enemies: self.enemies(),
            others: self.occupied() - at,
            barred: Bits::EMPTY,
        }
    }

    #[inline]
    pub(super) fn after_jump(&self, jumper: &Jumper, victim: Bit, landing: Bit) -> Jumper {
        let keeps_trail = self.rules().returning() == Return::Never;
        Jumper {
            at: landing,
            king: jumper.king,
            trail: if keeps_trail { jumper.trail | jumper.at } else { Bits::EMPTY },
            enemies: jumper.enemies - victim,
            others: jumper.others - victim,
            barred: self.geometry().beyond(landing, victim),
        }
    }

    /// The chain that has brought `jumper` from `from`.
    #[inline]
    pub(super) fn chain_move(&self, from: Bit, jumper: &Jumper, stops_short: bool) -> Move {
        let victims = self.enemies() - jumper.enemies;
        Move { from, to: jumper.at, victims, stops_short, trail: jumper.trail }
    }

    /// Whether the rules allow another jump by a piece that has just jumped.
    #[inline]
    pub(super) fn may_continue_chain(&self, jumper: &Jumper) -> bool {
        self.rules().chains() && (jumper.king || !self.crowning_points().contains(jumper.at))
    }

    #[inline]
    pub(in crate::rules) fn can_jump(&self, jumper: &Jumper) -> bool {
        !self.victims(jumper).is_empty()
    }

    /// The enemies that `jumper` can jump.
    #[inline(always)]
    pub(in crate::rules) fn victims(&self, jumper: &Jumper) -> Bits {
        let candidates = self.victim_candidates(jumper);
        if candidates.is_empty() {
            return candidates;
        } else if jumper.king {
            return self.victims_of_king(jumper, candidates);
        }
        // Testing every hop without branches is faster than branching on each neighbour.
        let geometry = self.geometry();
        let taken = (jumper.others | jumper.trail) - geometry.neighbours(jumper.at);
        let open = |hop: Bits| if hop.intersects(taken) { Bits::EMPTY } else { hop };
        candidates & geometry.hops(jumper.at).iter().fold(Bits::EMPTY, |all, &hop| all | open(hop))
    }

    /// Not inlined, so that `victims` stays small enough to inline.
    #[inline(never)]
    fn victims_of_king(&self, jumper: &Jumper, candidates: Bits) -> Bits {
        let has_landing = |&victim: &Bit| !self.landings(jumper, victim).is_empty();
        candidates.into_iter().filter(has_landing).collect()
    }

    /// The enemies that lie in a direction in which `jumper` may jump.
    #[inline]
    fn victim_candidates(&self, jumper: &Jumper) -> Bits {
        let in_range = if jumper.king {
            !jumper.barred
        } else {
            self.man_reach(jumper.at, self.side_to_move(), self.rules().jumps())
        };
        in_range & self.geometry().jumpable(jumper.at) & jumper.enemies
    }

    #[inline]
    pub(in crate::rules) fn landings(&self, jumper: &Jumper, victim: Bit) -> Bits {
        let geometry = self.geometry();
        let behind = geometry.beyond(jumper.at, victim);
        let run = if !jumper.king {
            behind & geometry.neighbours(victim)
        } else if geometry.between(jumper.at, victim).intersects(jumper.others) {
            Bits::EMPTY
        } else {
            let blockers = (behind & jumper.others).into_iter();
            blockers.fold(behind, |run, blocker| run - geometry.beyond(jumper.at, blocker))
        };
        run - jumper.others - jumper.trail
    }

    #[inline]
    fn man_reach(&self, from: Bit, side: Side, directions: Directions) -> Bits {
        let geometry = self.geometry();
        match directions {
            Directions::Any => geometry.neighbours(from),
            Directions::Forward => geometry.neighbours(from) & geometry.not_behind(from, side),
        }
    }
}
