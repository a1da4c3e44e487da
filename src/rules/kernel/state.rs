//! The pieces, and how a move changes them.

use super::{Bit, Bits, Geometry};
use crate::rules::{Captures, Directions, FarRow, Return, RuleSet, Side};

/// A position on bitboards. The trails make a state expensive to copy, so a search changes one in
/// place and then restores it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    pieces: Pieces,
    rules: RuleSet,
    /// The trail of the piece on each point. Vacant points keep stale values until
    /// `clear_vacant_trails`.
    trails: [Bits; Bit::COUNT],
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Pieces {
    own: Bits,
    enemies: Bits,
    kings: Bits,
    offenders: Bits,
    side: Side,
}

/// The effect of a step or a chain. Routes with the same effect are equal moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Bit,
    pub to: Bit,
    pub victims: Bits,
    /// Whether the move is a chain that could have continued.
    pub stops_short: bool,
    /// After a chain, the piece's trail.
    pub(super) trail: Bits,
}

impl Move {
    #[inline]
    pub const fn step(from: Bit, to: Bit) -> Self {
        Self { from, to, victims: Bits::EMPTY, stops_short: false, trail: Bits::EMPTY }
    }

    #[inline]
    pub const fn is_step(self) -> bool {
        self.victims.is_empty()
    }
}

impl State {
    /// A state with no trails and no offenders. The caller guarantees that it is valid.
    #[inline]
    pub fn new(rules: RuleSet, side: Side, own: Bits, enemies: Bits, kings: Bits) -> Self {
        let pieces = Pieces { own, enemies, kings, offenders: Bits::EMPTY, side };
        Self { pieces, rules, trails: [Bits::EMPTY; Bit::COUNT] }
    }

    /// Replaces the pieces, which is much cheaper than a new state. The rules must have no trails.
    #[inline]
    pub fn set_pieces(&mut self, own: Bits, enemies: Bits, kings: Bits) {
        self.pieces = Pieces { own, enemies, kings, offenders: Bits::EMPTY, ..self.pieces };
    }

    #[inline]
    pub const fn rules(&self) -> RuleSet {
        self.rules
    }

    #[inline]
    pub const fn geometry(&self) -> &'static Geometry {
        self.rules.board().geometry()
    }

    #[inline]
    pub const fn side_to_move(&self) -> Side {
        self.pieces.side
    }

    /// The pieces of the side to move.
    #[inline]
    pub const fn own(&self) -> Bits {
        self.pieces.own
    }

    #[inline]
    pub const fn enemies(&self) -> Bits {
        self.pieces.enemies
    }

    #[inline]
    pub fn pieces(&self, side: Side) -> Bits {
        if side == self.pieces.side { self.own() } else { self.enemies() }
    }

    #[inline]
    pub const fn kings(&self) -> Bits {
        self.pieces.kings
    }

    #[inline]
    pub const fn offenders(&self) -> Bits {
        self.pieces.offenders
    }

    #[inline]
    pub fn occupied(&self) -> Bits {
        self.own() | self.enemies()
    }

    #[inline]
    pub fn vacant(&self) -> Bits {
        self.geometry().all - self.occupied()
    }

    #[inline]
    pub const fn trail(&self, piece: Bit) -> Bits {
        self.trails[piece.index()]
    }

    /// Where a man of the side to move would be crowned.
    #[inline]
    pub fn crowning_points(&self) -> Bits {
        match self.rules.far_row() {
            FarRow::Crown => self.geometry().far_row(self.pieces.side),
            _ => Bits::EMPTY,
        }
    }

    #[inline]
    pub fn crowns(&self, next: Move) -> bool {
        self.crowning_points().contains(next.to) && !self.kings().contains(next.from)
    }

    /// Whether the move resets the count towards a draw.
    #[inline]
    pub fn is_progress(&self, next: Move) -> bool {
        let advances = self.rules.steps() == Directions::Forward
            && !self.kings().contains(next.from)
            && !self.geometry().row_of(next.from).contains(next.to);
        !next.is_step() || self.rules.returning() == Return::Never || advances || self.crowns(next)
    }

    #[inline]
    pub fn quiet_limit(&self) -> u32 {
        let is_duel = self.own().len() == 1 && self.enemies().len() == 1;
        if is_duel { 10 } else { self.rules.board().quiet_limit() }
    }

    /// Calls `visit` with the state after a legal move, then undoes the move. `jumpers` are the
    /// pieces that could jump before the move.
    #[inline]
    pub fn with_move<T>(
        &mut self,
        next: Move,
        jumpers: Bits,
        visit: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let before = (self.pieces, self.trail(next.to));
        self.make_move(next, jumpers);
        let result = visit(self);
        (self.pieces, self.trails[next.to.index()]) = before;
        result
    }

    /// Calls `visit` with the state after a huff (or a declined huff), then undoes it.
    #[inline]
    pub fn with_huff<T>(&mut self, huff: Option<Bit>, visit: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.pieces;
        self.huff(huff);
        let result = visit(self);
        self.pieces = before;
        result
    }

    /// Calls `visit` with the state after a pass that leaves `offenders`, then undoes it. The rules
    /// have no passing, but a search can use a pass to stand for any step.
    #[inline]
    pub fn with_pass<T>(&mut self, offenders: Bits, visit: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.pieces;
        self.pass(offenders);
        let result = visit(self);
        self.pieces = before;
        result
    }

    /// Plays a legal move and ends the turn. `jumpers` are the pieces that could jump before the
    /// move.
    #[inline]
    pub fn make_move(&mut self, next: Move, jumpers: Bits) {
        self.move_piece(next);
        let offenders = if self.rules.captures() != Captures::Huff {
            Bits::EMPTY
        } else if !next.is_step() {
            if next.stops_short { next.to.into() } else { Bits::EMPTY }
        } else if jumpers.contains(next.from) {
            (jumpers - next.from) | next.to
        } else {
            jumpers
        };
        self.pass(offenders);
    }

    /// Removes `offender`, if given. Either way, no piece can be huffed afterwards.
    #[inline]
    pub fn huff(&mut self, offender: Option<Bit>) {
        self.remove(offender.map_or(Bits::EMPTY, Bits::from));
    }

    #[inline]
    pub(in crate::rules) fn pass(&mut self, offenders: Bits) {
        let Pieces { own, enemies, kings, side, .. } = self.pieces;
        self.pieces =
            Pieces { own: enemies, enemies: own, kings, offenders, side: side.opponent() };
    }

    /// Plays a legal move, with the same side still to move.
    #[inline]
    pub(in crate::rules) fn move_piece(&mut self, next: Move) {
        let Move { from, to, victims, trail, .. } = next;
        self.remove(victims);
        self.pieces.own = (self.own() - from) | to;
        if self.kings().contains(from) || self.crowning_points().contains(to) {
            self.pieces.kings = (self.kings() - from) | to;
        }
        match self.rules.returning() {
            Return::Free => {}
            _ if !next.is_step() => self.set_trail(to, trail),
            Return::NotLast => self.set_trail(to, from.into()),
            Return::Never => self.set_trail(to, self.trail(from) | from),
        }
    }

    #[inline]
    pub(in crate::rules) fn set_trail(&mut self, piece: Bit, trail: Bits) {
        self.trails[piece.index()] = trail;
    }

    pub(in crate::rules) fn set_offenders(&mut self, offenders: Bits) {
        self.pieces.offenders = offenders;
    }

    /// Makes equal positions compare equal.
    pub(in crate::rules) fn clear_vacant_trails(&mut self) {
        for bit in self.vacant() {
            self.set_trail(bit, Bits::EMPTY);
        }
    }

    #[inline]
    fn remove(&mut self, enemies: Bits) {
        self.pieces.enemies -= enemies;
        self.pieces.kings -= enemies;
        self.pieces.offenders = Bits::EMPTY;
    }
}
