//! Move generation. Moves are passed to a visitor that can stop early, because a position can have
//! millions.

use std::{convert::Infallible, ops::ControlFlow};

use super::{Bit, Bits, Jumper, Move, State};
use crate::rules::{Captures, board::MAX_PIECES_PER_SIDE};

/// A whole turn, without its route. Only a huff of the last enemy piece has no movement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KernelTurn {
    pub huff: Option<Bit>,
    pub movement: Option<Move>,
}

/// The return value of a visitor that never stops early.
#[inline]
pub const fn keep_visiting() -> ControlFlow<Infallible> {
    ControlFlow::Continue(())
}

/// Enumerates one piece's chains, depth first.
struct ChainWalker<'a, Filter, Visit> {
    state: &'a State,
    origin: Bit,
    landings: [Bit; MAX_PIECES_PER_SIDE],
    is_wanted: &'a mut Filter,
    visit: &'a mut Visit,
}

impl State {
    /// Visits every legal turn, with its landings.
    #[inline]
    pub fn try_for_each_turn<B>(
        &self,
        visit: &mut impl FnMut(KernelTurn, &[Bit]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if self.own().is_empty() || self.enemies().is_empty() {
            return ControlFlow::Continue(());
        }
        self.try_for_each_move(&mut |next, route| {
            visit(KernelTurn { huff: None, movement: Some(next) }, route)
        })?;
        for huff in self.offenders().into_iter().map(Some) {
            let mut after = *self;
            after.huff(huff);
            if after.enemies().is_empty() {
                return visit(KernelTurn { huff, movement: None }, &[]);
            }
            after.try_for_each_move(&mut |next, route| {
                visit(KernelTurn { huff, movement: Some(next) }, route)
            })?;
        }
        ControlFlow::Continue(())
    }

    /// Plays a turn that is known to be legal.
    #[inline]
    pub fn play(&mut self, KernelTurn { huff, movement }: KernelTurn) {
        self.huff(huff);
        match movement {
            Some(next) => self.make_move(next, self.jumpers_passed_up_by(next)),
            None => self.pass(Bits::EMPTY),
        }
    }

    /// Calls `visit` with the state after a legal turn, then undoes the turn.
    #[inline]
    pub fn with_turn<T>(&mut self, turn: KernelTurn, visit: impl FnOnce(&mut Self) -> T) -> T {
        self.with_huff(turn.huff, |state| match turn.movement {
            Some(next) => state.with_move(next, state.jumpers_passed_up_by(next), visit),
            None => state.with_pass(Bits::EMPTY, visit),
        })
    }

    /// Whether a turn resets the count towards a draw.
    #[inline]
    pub fn makes_progress(&self, KernelTurn { huff, movement }: KernelTurn) -> bool {
        huff.is_some() || movement.is_none_or(|next| self.is_progress(next))
    }

    /// Whether any turn is legal, huffs included.
    #[inline]
    pub fn has_turn(&self) -> bool {
        let huffs = |offender| {
            self.enemies().len() == 1 || { *self }.with_huff(Some(offender), |it| it.can_move())
        };
        !self.own().is_empty()
            && !self.enemies().is_empty()
            && (self.can_move() || self.offenders().into_iter().any(huffs))
    }

    /// Whether a step or a jump can be made without huffing first.
    #[inline]
    pub fn can_move(&self) -> bool {
        self.can_step() || !self.jumpers().is_empty()
    }

    #[inline]
    pub fn can_step(&self) -> bool {
        self.own().into_iter().any(|from| !self.steps_from(from, self.side_to_move()).is_empty())
    }

    /// Whether steps are legal, given the pieces that can jump.
    #[inline]
    pub fn may_step(&self, jumpers: Bits) -> bool {
        jumpers.is_empty() || self.rules().captures() != Captures::Forced
    }

    /// Visits the legal moves that have no huff.
    #[inline]
    pub fn try_for_each_move<B>(
        &self,
        visit: &mut impl FnMut(Move, &[Bit]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let jumpers = self.jumpers();
        self.try_for_each_chain(jumpers, visit)?;
        if self.may_step(jumpers) {
            for from in self.steppers() {
                for to in self.steps_from(from, self.side_to_move()) {
                    visit(Move::step(from, to), &[to])?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    #[inline]
    pub fn for_each_step(&self, mut visit: impl FnMut(Move)) {
        for from in self.steppers() {
            for to in self.steps_from(from, self.side_to_move()) {
                visit(Move::step(from, to));
            }
        }
    }

    /// Visits the legal chains of `jumpers`. A chain comes after all its continuations.
    #[inline]
    pub fn try_for_each_chain<B>(
        &self,
        jumpers: Bits,
        visit: &mut impl FnMut(Move, &[Bit]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.try_for_each_chain_where(jumpers, &mut |_| true, visit)
    }

    /// Like `try_for_each_chain`, but skips each jump that `is_wanted` rejects, with all its
    /// continuations.
    #[inline]
    pub fn try_for_each_chain_where<B>(
        &self,
        jumpers: Bits,
        is_wanted: &mut impl FnMut(&Jumper) -> bool,
        visit: &mut impl FnMut(Move, &[Bit]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        for origin in jumpers {
            let landings = [origin; MAX_PIECES_PER_SIDE];
            let mut walker = ChainWalker { state: self, origin, landings, is_wanted, visit };
            let jumper = self.jumper(origin);
            walker.extend(&jumper, self.victims(&jumper), 0)?;
        }
        ControlFlow::Continue(())
    }

    /// The pieces next to an empty point. Early in a game that excludes most pieces.
    #[inline]
    pub(super) fn steppers(&self) -> Bits {
        self.own() & self.geometry().shifts.neighbours(self.vacant())
    }

    /// The pieces that could be huffed for not jumping, if `next` were played.
    #[inline]
    fn jumpers_passed_up_by(&self, next: Move) -> Bits {
        let is_liable = next.is_step() && self.rules().captures() == Captures::Huff;
        if is_liable { self.jumpers() } else { Bits::EMPTY }
    }
}

impl<B, Filter, Visit> ChainWalker<'_, Filter, Visit>
where
    Filter: FnMut(&Jumper) -> bool,
    Visit: FnMut(Move, &[Bit]) -> ControlFlow<B>,
{
    /// Visits every chain that continues over one of `victims`, after `jumps` earlier jumps.
    fn extend(&mut self, jumper: &Jumper, victims: Bits, jumps: usize) -> ControlFlow<B> {
        let state = self.state;
        for victim in victims {
            for landing in state.landings(jumper, victim) {
                let next = state.after_jump(jumper, victim, landing);
                if !(self.is_wanted)(&next) {
                    continue;
                }
                self.landings[jumps] = landing;
                let more = if state.may_continue_chain(&next) {
                    state.victims(&next)
                } else {
                    Bits::EMPTY
                };
                let goes_on = !more.is_empty();
                if goes_on {
                    self.extend(&next, more, jumps + 1)?;
                }
                if !goes_on || state.rules().captures() != Captures::Forced {
                    let chain = state.chain_move(self.origin, &next, goes_on);
                    (self.visit)(chain, &self.landings[..=jumps])?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}
