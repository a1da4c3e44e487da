//! Positions: the public wrapper that translates between point names and the kernel's bitboards.

use super::{
    Board, BySide, Draft, Illegal, Piece, Point, PointSet, RuleSet, Side, Turn,
    kernel::{Bits, Move, State},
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
    /// Vacant points have empty trails, so that equal positions compare equal.
    pub(super) state: State,
}

impl Position {
    /// The position that a game starts from.
    pub fn start(rules: RuleSet) -> Self {
        let pieces = BySide::from_fn(|side| rules.board().starting_points(side));
        Self::new_unchecked(rules, Side::White, pieces, PointSet::EMPTY)
    }

    /// A position with no trails and no offenders, which the caller knows to be valid.
    pub(crate) fn new_unchecked(
        rules: RuleSet,
        side_to_move: Side,
        pieces: BySide<PointSet>,
        kings: PointSet,
    ) -> Self {
        let [own, enemies, kings] = [pieces[side_to_move], pieces[side_to_move.opponent()], kings]
            .map(|points| rules.board().geometry().bits_of(points));
        Self { state: State::new(rules, side_to_move, own, enemies, kings) }
    }

    /// The rules in force.
    #[inline]
    pub const fn rules(&self) -> RuleSet {
        self.state.rules()
    }

    /// The board of the rules in force.
    #[inline]
    pub const fn board(&self) -> Board {
        self.rules().board()
    }

    /// Whose turn it is.
    #[inline]
    pub const fn side_to_move(&self) -> Side {
        self.state.side_to_move()
    }

    /// The points that hold `side`'s men and kings.
    pub fn pieces(&self, side: Side) -> PointSet {
        self.points_of(self.state.pieces(side))
    }

    /// The points that hold a king of either side.
    pub const fn kings(&self) -> PointSet {
        self.points_of(self.state.kings())
    }

    /// The points that hold any piece.
    pub fn occupied(&self) -> PointSet {
        self.points_of(self.state.occupied())
    }

    /// The pieces that missed a capture last turn. The side to move may huff one.
    pub const fn offenders(&self) -> PointSet {
        self.points_of(self.state.offenders())
    }

    /// The pieces of the side to move that can jump.
    pub fn jumpers(&self) -> PointSet {
        self.points_of(self.state.jumpers())
    }

    /// The points on which the piece at `point` may not land.
    pub const fn trail(&self, point: Point) -> PointSet {
        match self.state.geometry().bit(point) {
            Some(bit) => self.points_of(self.state.trail(bit)),
            None => PointSet::EMPTY,
        }
    }

    /// The piece that stands on `point`.
    pub fn piece_at(&self, point: Point) -> Option<Piece> {
        let state = &self.state;
        let bit = self.state.geometry().bit(point)?;
        let side = Side::BOTH.into_iter().find(|&side| state.pieces(side).contains(bit))?;
        Some(if state.kings().contains(bit) { Piece::king(side) } else { Piece::man(side) })
    }

    /// The position after `turn`, or why it is not legal.
    pub fn play(&self, turn: Turn) -> Result<Self, Illegal> {
        Draft::from_turn(self, turn).map(|_| self.after(turn))
    }

    /// How many turns in a row without progress draw the game.
    #[inline]
    pub fn quiet_limit(&self) -> u32 {
        self.state.quiet_limit()
    }

    pub(crate) const fn state(&self) -> &State {
        &self.state
    }

    /// Whether a legal turn misses no capture, and so leaves nothing to huff.
    pub(crate) fn leaves_no_offender(&self, turn: Turn) -> bool {
        self.after(turn).state.offenders().is_empty()
    }

    /// The position after a turn that is known to be legal.
    pub(crate) fn after(&self, turn: Turn) -> Self {
        self.modified(|state| state.play(self.kernel_turn(turn)))
    }

    /// The position after the huff is declined, with the same side still to move.
    pub(crate) fn without_offenders(&self) -> Self {
        self.modified(|state| state.huff(None))
    }

    /// The position after `offender` is huffed, with the same side still to move.
    pub(crate) fn after_huff(&self, offender: Point) -> Self {
        self.modified(|state| state.huff(state.geometry().bit(offender)))
    }

    /// The pieces of the side to move.
    pub(crate) fn own(&self) -> PointSet {
        self.points_of(self.state.own())
    }

    pub(crate) fn enemies(&self) -> PointSet {
        self.points_of(self.state.enemies())
    }

    /// Whether a step or a jump can be made without huffing first.
    pub(crate) fn can_move(&self) -> bool {
        self.state.can_move()
    }

    /// A piece that can jump, if compulsory captures make every step illegal.
    pub(crate) fn forced_jumper(&self) -> Option<Point> {
        let jumpers = self.state.jumpers();
        if self.state.may_step(jumpers) { None } else { self.points_of(jumpers).first() }
    }

    /// Whether a legal turn resets the count towards a draw.
    pub(crate) fn is_progress(&self, turn: Turn) -> bool {
        let bit = |point: Option<Point>| self.state.geometry().bit(point?);
        let ends = bit(turn.origin()).zip(bit(turn.destination()));
        turn.huff().is_some()
            || turn.jumps() > 0
            || ends.is_none_or(|(from, to)| self.state.is_progress(Move::step(from, to)))
    }

    pub(super) fn modified(&self, change: impl FnOnce(&mut State)) -> Self {
        let mut state = self.state;
        change(&mut state);
        state.clear_vacant_trails();
        Self { state }
    }

    pub(super) const fn points_of(&self, bits: Bits) -> PointSet {
        self.state.geometry().points_of(bits)
    }
}
