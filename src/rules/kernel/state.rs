//! The pieces, and how a move changes them.

use super::{Bit, Bits, Geometry};
use crate::rules::{Captures, Directions, FarRow, Return, RuleSet, Side};

/// A position. Its trails make it large, so a search changes one in place and puts it back.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    pieces: Pieces,
    rules: RuleSet,
    /// Where no piece stands this means nothing, and is empty only after [`State::tidy`].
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

/// What a step or a chain does. Routes that do the same are one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Bit,
    pub to: Bit,
    pub victims: Bits,
    /// Whether it is a chain that could have gone on.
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
    /// With no trails and no offenders. The caller knows it to be valid.
    #[inline]
    pub fn new(rules: RuleSet, side: Side, own: Bits, enemies: Bits, kings: Bits) -> Self {
        let stand = Pieces { own, enemies, kings, offenders: Bits::EMPTY, side };
        Self { pieces: stand, rules, trails: [Bits::EMPTY; Bit::COUNT] }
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

    /// Calls `look` with the state after a legal move, given the pieces that could jump before it.
    #[inline]
    pub fn with_move<T>(
        &mut self,
        next: Move,
        jumpers: Bits,
        look: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let before = (self.pieces, self.trail(next.to));
        self.make_move(next, jumpers);
        let seen = look(self);
        (self.pieces, self.trails[next.to.index()]) = before;
        seen
    }

    /// Calls `look` with the state after a huff, or after the chance of one is let go.
    #[inline]
    pub fn with_huff<T>(&mut self, huff: Option<Bit>, look: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.pieces;
        self.huff(huff);
        let seen = look(self);
        self.pieces = before;
        seen
    }

    /// Calls `look` with the state after a pass that leaves `offenders`. The rules have no
    /// passing, but a search can let one stand for any step.
    #[inline]
    pub fn with_pass<T>(&mut self, offenders: Bits, look: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.pieces;
        self.pass(offenders);
        let seen = look(self);
        self.pieces = before;
        seen
    }

    /// Plays a legal move and ends the turn. `jumpers` could jump before it.
    #[inline]
    pub fn make_move(&mut self, next: Move, jumpers: Bits) {
        self.move_piece(next);
        self.pass(match next.is_step() {
            _ if self.rules.captures() != Captures::Huff => Bits::EMPTY,
            true if jumpers.contains(next.from) => (jumpers - next.from) | next.to,
            true => jumpers,
            false if next.stops_short => next.to.into(),
            false => Bits::EMPTY,
        });
    }

    /// Removes an offender, if one is given. Either way the chance is gone.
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
