//! Everything that happened in a turn, for those who have to show or explain it.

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

    /// Where it landed.
    pub const fn to(&self) -> Point {
        self.to
    }

    /// The piece that it took, and where that stood. A step has none.
    pub const fn victim(&self) -> Option<(Point, Piece)> {
        self.victim
    }
}

/// A capture that was open and was not made, as it stood at that moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MissedJump {
    offender: Point,
    jump: Hop,
}

impl MissedJump {
    /// Where the piece stands after the turn. It may have stepped away from the jump's start.
    pub const fn offender(&self) -> Point {
        self.offender
    }

    /// The jump that it could have made.
    pub const fn jump(&self) -> Hop {
        self.jump
    }
}

/// The account of a legal turn.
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
        // A step missed what was open before it; a short chain, what was open after it.
        let unmoved =
            Draft::new(&turn.huff().map_or(*before, |offender| before.after_huff(offender)));
        let moment = if turn.jumps() == 0 { &unmoved } else { &draft };
        let mut missed = Vec::new();
        for offender in after.offenders() {
            let stepped = turn.jumps() == 0 && turn.destination() == Some(offender);
            let from = turn.origin().filter(|_| stepped).unwrap_or(offender);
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

    /// Who played it.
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
