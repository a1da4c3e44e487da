//! The details of a played turn, for animating or explaining it.

use super::{Draft, Illegal, Piece, Point, Position, Side, Turn};

/// One step or one jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop {
    from: Point,
    to: Point,
    victim: Option<(Point, Piece)>,
}

impl Hop {
    pub(super) const fn new(from: Point, to: Point, victim: Option<(Point, Piece)>) -> Self {
        Self { from, to, victim }
    }

    /// Where the piece left.
    pub const fn from(&self) -> Point {
        self.from
    }

    /// Where the piece landed.
    pub const fn to(&self) -> Point {
        self.to
    }

    /// The captured piece and its point; `None` for a step.
    pub const fn victim(&self) -> Option<(Point, Piece)> {
        self.victim
    }
}

/// A capture that was available and was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MissedJump {
    offender: Point,
    jump: Hop,
}

impl MissedJump {
    /// Where the piece stands after the turn, which differs from the jump's start if the piece
    /// stepped away.
    pub const fn offender(&self) -> Point {
        self.offender
    }

    /// The jump that the piece could have made.
    pub const fn jump(&self) -> Hop {
        self.jump
    }
}

/// Everything that happened in a legal turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    turn: Turn,
    draft: Draft,
    missed: Vec<MissedJump>,
    after: Position,
}

impl Report {
    pub(crate) fn new(before: &Position, turn: Turn) -> Result<Self, Illegal> {
        let draft = Draft::from_turn(before, turn)?;
        let after = before.after(turn);
        // A step misses the jumps available before the step. A chain that stops short misses those
        // available after its last jump.
        let unmoved =
            Draft::new(&turn.huff().map_or(*before, |offender| before.after_huff(offender)));
        let moment = if turn.jumps() == 0 { &unmoved } else { &draft };
        let mut missed = Vec::new();
        for offender in after.offenders() {
            let stepped = turn.jumps() == 0 && turn.destination() == Some(offender);
            let from = if stepped { turn.origin().unwrap_or(offender) } else { offender };
            missed.extend(moment.jumps_from(from).map(|(victim, to)| {
                let victim = moment.piece_at(victim).map(|piece| (victim, piece));
                MissedJump { offender, jump: Hop::new(from, to, victim) }
            }));
        }
        Ok(Self { turn, draft, missed, after })
    }

    /// The turn itself.
    pub const fn turn(&self) -> Turn {
        self.turn
    }

    /// The side that played the turn.
    pub const fn side(&self) -> Side {
        self.after.side_to_move().opponent()
    }

    /// The huffed piece and its point.
    pub fn huffed(&self) -> Option<(Point, Piece)> {
        self.draft.huffed()
    }

    /// The step, or each jump in order.
    pub fn hops(&self) -> &[Hop] {
        self.draft.hops()
    }

    /// Whether the moving piece became a king.
    pub fn crowned(&self) -> bool {
        self.draft.crowned()
    }

    /// Whether the new king could have jumped on, had crowning not ended the turn.
    pub fn crowning_cut_chain(&self) -> bool {
        self.draft.crowning_cuts_chain()
    }

    /// The jumps that this turn's offenders missed: one or more for each offender.
    pub fn missed(&self) -> &[MissedJump] {
        &self.missed
    }

    /// The position that the turn led to.
    pub const fn position(&self) -> &Position {
        &self.after
    }

    pub(crate) const fn draft(&self) -> &Draft {
        &self.draft
    }
}
