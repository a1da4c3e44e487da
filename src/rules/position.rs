//! The state of the board, and how a turn changes it.

use super::{
    BySide, Captures, Directions, Draft, FarRow, Illegal, Piece, Point, PointSet, Return, RuleSet,
    Side, Turn,
    board::{self, POINTS},
};

/// A valid position under a rule set: the pieces, their trails, the side to move and the offenders.
///
/// ```
/// use alquerque::rules::{Position, Preset};
///
/// let position = Position::parse(Preset::Alquerque.rules(), "W:Wa1:Ba2,a4")?;
/// let after = position.play("a1xa3".parse()?)?;
/// assert_eq!(after.to_string(), "B:Wa3:Ba4:Ha3"); // it stopped short, so it may be huffed
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) pieces: BySide<PointSet>,
    pub(super) kings: PointSet,
    pub(super) offenders: PointSet,
    pub(super) side_to_move: Side,
    pub(super) rules: RuleSet,
    /// Empty wherever no piece stands, so that equal positions compare equal.
    pub(super) trails: [PointSet; POINTS],
}

impl Position {
    /// The position that a game starts from.
    pub fn start(rules: RuleSet) -> Self {
        Self::unchecked(
            rules,
            Side::White,
            BySide::from_fn(board::starting_points),
            PointSet::EMPTY,
        )
    }

    /// A position with no trails and no offenders, which the caller knows to be valid.
    #[inline]
    pub(crate) fn unchecked(
        rules: RuleSet,
        side_to_move: Side,
        pieces: BySide<PointSet>,
        kings: PointSet,
    ) -> Self {
        let (offenders, trails) = (PointSet::EMPTY, [PointSet::EMPTY; POINTS]);
        Self { pieces, kings, offenders, side_to_move, rules, trails }
    }

    /// The rules in force.
    #[inline]
    pub const fn rules(&self) -> RuleSet {
        self.rules
    }

    /// Whose turn it is.
    #[inline]
    pub const fn side_to_move(&self) -> Side {
        self.side_to_move
    }

    /// The points that hold `side`'s men and kings.
    #[inline]
    pub fn pieces(&self, side: Side) -> PointSet {
        self.pieces[side]
    }

    /// The points that hold a king of either side.
    #[inline]
    pub const fn kings(&self) -> PointSet {
        self.kings
    }

    /// The points that hold any piece.
    #[inline]
    pub fn occupied(&self) -> PointSet {
        self.pieces[Side::White] | self.pieces[Side::Black]
    }

    /// The pieces that missed a capture last turn. The side to move may huff one.
    #[inline]
    pub const fn offenders(&self) -> PointSet {
        self.offenders
    }

    /// The points on which the piece at `point` may not land.
    #[inline]
    pub const fn trail(&self, point: Point) -> PointSet {
        self.trails[point.index()]
    }

    /// The piece that stands on `point`.
    pub fn piece_at(&self, point: Point) -> Option<Piece> {
        let side = Side::BOTH.into_iter().find(|&side| self.pieces[side].contains(point))?;
        Some(if self.kings.contains(point) { Piece::king(side) } else { Piece::man(side) })
    }

    /// The position after `turn`, or why it is not legal.
    pub fn play(&self, turn: Turn) -> Result<Self, Illegal> {
        Draft::of_turn(self, turn).map(|_| self.after(turn))
    }

    /// Whether a legal turn misses no capture, and so leaves nothing to huff.
    pub(crate) fn leaves_no_offender(&self, turn: Turn) -> bool {
        self.after(turn).offenders.is_empty()
    }

    /// The position after a turn that is known to be legal.
    #[inline]
    pub(crate) fn after(&self, turn: Turn) -> Self {
        let mut next = *self;
        if let Some(offender) = turn.huff() {
            next.remove(offender);
        }
        let liable = self.rules.captures() == Captures::Huff;
        let could_jump = if liable && turn.jumps() == 0 { next.jumpers() } else { PointSet::EMPTY };
        next.make_move(turn, could_jump);
        next
    }

    /// Plays the step or chain of a legal turn and passes the move. The pieces that `could_jump`
    /// become offenders if it is a step.
    #[inline]
    pub(crate) fn make_move(&mut self, turn: Turn, could_jump: PointSet) {
        self.offenders = PointSet::EMPTY;
        if let Some(origin) = turn.origin() {
            let (mut at, mut last_victim) = (origin, None);
            for landing in turn.landings() {
                last_victim = self.hop(at, landing);
                at = landing;
            }
            let crowned = self.crown_if_due(at);
            if self.rules.captures() == Captures::Huff {
                self.offenders = match last_victim {
                    None if could_jump.contains(origin) => (could_jump - origin) | at,
                    None => could_jump,
                    Some(victim) if !crowned && self.can_jump_on(at, victim) => at.into(),
                    Some(_) => PointSet::EMPTY,
                };
            }
        }
        self.side_to_move = self.side_to_move.opponent();
    }

    /// Moves a piece of the side to move and removes the enemy that it passes, which it returns.
    #[inline]
    pub(super) fn hop(&mut self, from: Point, to: Point) -> Option<Point> {
        let victim = (from.between(to) & self.enemies()).first();
        if let Some(victim) = victim {
            self.remove(victim);
        }
        let own = &mut self.pieces[self.side_to_move];
        *own = (*own - from) | to;
        if self.kings.contains(from) {
            self.kings = (self.kings - from) | to;
        }
        if self.rules.returning() != Return::Free {
            let trail = std::mem::take(&mut self.trails[from.index()]);
            self.trails[to.index()] = match (self.rules.returning(), victim) {
                (Return::NotLast, None) => from.into(),
                _ => self.trail_after_jump(trail, from),
            };
        }
        victim
    }

    #[inline]
    pub(super) fn trail_after_jump(&self, trail: PointSet, from: Point) -> PointSet {
        if self.rules.returning() == Return::Never { trail | from } else { PointSet::EMPTY }
    }

    /// Takes a piece of the side that is not to move off the board.
    #[inline]
    pub(crate) fn remove(&mut self, point: Point) {
        self.pieces[self.side_to_move.opponent()] -= point;
        self.kings -= point;
        self.offenders = PointSet::EMPTY;
        self.trails[point.index()] = PointSet::EMPTY;
    }

    /// The position after the chance to huff is let go, with the same side still to move.
    #[inline]
    pub(crate) fn forgiven(&self) -> Self {
        Self { offenders: PointSet::EMPTY, ..*self }
    }

    /// The position after a pass that leaves `offenders`. The rules have no passing, but a search
    /// can let one stand for any step.
    #[inline]
    pub(crate) fn passed(&self, offenders: PointSet) -> Self {
        Self { offenders, side_to_move: self.side_to_move.opponent(), ..*self }
    }

    /// The position after `offender` is huffed, with the same side still to move.
    #[inline]
    pub(crate) fn without(&self, offender: Point) -> Self {
        let mut next = *self;
        next.remove(offender);
        next
    }

    #[inline]
    pub(super) fn crown_if_due(&mut self, at: Point) -> bool {
        let due = (self.crowning_points() - self.kings).contains(at);
        if due {
            self.kings |= at;
        }
        due
    }

    /// Where a man of the side to move would be crowned.
    #[inline]
    pub(crate) fn crowning_points(&self) -> PointSet {
        match self.rules.far_row() {
            FarRow::Crown => board::far_row(self.side_to_move),
            _ => PointSet::EMPTY,
        }
    }

    /// The pieces of the side to move.
    #[inline]
    pub(crate) fn own(&self) -> PointSet {
        self.pieces[self.side_to_move]
    }

    #[inline]
    pub(crate) fn enemies(&self) -> PointSet {
        self.pieces[self.side_to_move.opponent()]
    }

    /// Whether `turn` resets the count towards a draw.
    #[inline]
    pub(crate) fn is_progress(&self, turn: Turn) -> bool {
        let (Some(from), Some(to), None, 0) =
            (turn.origin(), turn.destination(), turn.huff(), turn.jumps())
        else {
            return true;
        };
        let advances = self.rules.steps() == Directions::Forward && from.row() != to.row();
        let crowns = self.crowning_points().contains(to);
        self.rules.returning() == Return::Never
            || (!self.kings.contains(from) && (advances || crowns))
    }

    /// How many turns in a row without progress draw the game.
    #[inline]
    pub fn quiet_limit(&self) -> u32 {
        if self.own().len() == 1 && self.enemies().len() == 1 { 10 } else { 50 }
    }
}
