//! Builds and validates a turn one hop at a time.

use super::{
    Captures, Directions, Hop, Illegal, Piece, Point, PointSet, Position, Return, Side, Turn,
    kernel::{Bit, Jumper},
};

/// Builds a turn hop by hop, and gives the reason for every refusal. A refusal changes nothing.
///
/// A draft looks only one hop ahead, so it is fast however many turns the position has.
///
/// ```
/// use alquerque::rules::{Draft, Position, Preset};
///
/// let position = Position::parse(Preset::Alquerque.rules(), "W:Wa1:Ba2,a4")?;
/// let [a1, a3, a5] = ["a1".parse()?, "a3".parse()?, "a5".parse()?];
/// let mut draft = Draft::new(&position);
/// draft.hop(a1, a3)?;
/// assert_eq!(draft.jump_targets(a3), a5.into());
/// draft.hop(a3, a5)?;
/// assert!(draft.is_complete());
/// assert_eq!(draft.finish()?.to_string(), "a1xa3xa5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// The position after the huff and the hops so far. The side to move does not change.
    position: Position,
    huffed: Option<(Point, Piece)>,
    hops: Vec<Hop>,
    crowned: bool,
}

impl Draft {
    /// An empty turn for the side to move.
    pub fn new(position: &Position) -> Self {
        Self { position: *position, huffed: None, hops: Vec::new(), crowned: false }
    }

    /// Replays `turn`, and fails unless the turn is legal and finished.
    pub(super) fn from_turn(position: &Position, turn: Turn) -> Result<Self, Illegal> {
        let mut draft = Self::new(position);
        if let Some(offender) = turn.huff() {
            draft.huff(offender)?;
        }
        for (from, to) in turn.path().zip(turn.landings()) {
            draft.hop_as(from, to, Some(turn.jumps() > 0))?;
        }
        draft.finish().map(|_| draft)
    }

    /// The piece on `point`, after the huff and the hops so far.
    pub fn piece_at(&self, point: Point) -> Option<Piece> {
        self.position.piece_at(point)
    }

    /// The huffed piece and its point.
    pub fn huffed(&self) -> Option<(Point, Piece)> {
        self.huffed
    }

    /// The hops so far.
    pub fn hops(&self) -> &[Hop] {
        &self.hops
    }

    /// Whether the last hop crowned the piece.
    pub fn crowned(&self) -> bool {
        self.crowned
    }

    /// The position after the huff and the hops so far.
    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    /// Where the piece on `from` may jump next.
    pub fn jump_targets(&self, from: Point) -> PointSet {
        self.jumps_from(from).map(|(_, landing)| landing).collect()
    }

    /// Where the piece on `from` may step.
    pub fn step_targets(&self, from: Point) -> PointSet {
        let may_step = self.hops.is_empty() && self.position.forced_jumper().is_none();
        let state = self.position.state();
        match self.check_mover(from) {
            Ok(from) if may_step => {
                self.position.points_of(state.steps_from(from, state.side_to_move()))
            }
            _ => PointSet::EMPTY,
        }
    }

    /// Whether the turn is legal as it is and nothing can be added to it.
    pub fn is_complete(&self) -> bool {
        match self.hops.last() {
            Some(last) => self.jump_targets(last.to()).is_empty(),
            None => self.huffed.is_some() && self.position.enemies().is_empty(),
        }
    }

    /// Begins the turn by removing an offender.
    pub fn huff(&mut self, offender: Point) -> Result<(), Illegal> {
        let position = &self.position;
        if self.huffed.is_some() || !self.hops.is_empty() {
            return Err(Illegal::HuffTooLate);
        }
        self.check_both_sides_have_pieces()?;
        if position.rules().captures() != Captures::Huff {
            return Err(Illegal::NoHuffing);
        }
        let piece = position.piece_at(offender).ok_or(Illegal::NoPiece(offender))?;
        if piece.side() == position.side_to_move() {
            return Err(Illegal::HuffOfOwnPiece);
        }
        if !position.offenders().contains(offender) {
            return Err(Illegal::NotAnOffender(offender));
        }
        let after = position.after_huff(offender);
        if !after.enemies().is_empty() && !after.can_move() {
            return Err(Illegal::HuffLeavesNoMove(offender));
        }
        self.position = after;
        self.huffed = Some((offender, piece));
        Ok(())
    }

    /// Adds a step or a jump.
    pub fn hop(&mut self, from: Point, to: Point) -> Result<Hop, Illegal> {
        self.hop_as(from, to, None)
    }

    /// The turn so far, if the rules allow it to end here.
    pub fn finish(&self) -> Result<Turn, Illegal> {
        let huff = self.huffed.map(|(point, _)| point);
        let (Some(first), Some(last)) = (self.hops.first(), self.hops.last()) else {
            return match huff {
                Some(offender) if self.is_complete() => Ok(Turn::huff_alone(offender)),
                _ => Err(Illegal::MoveMissing),
            };
        };
        if self.position.rules().captures() == Captures::Forced && !self.is_complete() {
            return Err(Illegal::ChainUnfinished(last.to()));
        }
        let turn = match first.victim() {
            None => Turn::step(first.from(), first.to()),
            Some(_) => (self.hops.iter())
                .fold(Turn::chain_from(first.from()), |turn, hop| turn.then_jump(hop.to())),
        };
        Ok(turn.with_huff(huff))
    }

    /// Each jump that may come next from `from`, as the victim and the landing.
    pub(super) fn jumps_from(&self, from: Point) -> impl Iterator<Item = (Point, Point)> {
        let state = self.position.state();
        let geometry = self.position.state().geometry();
        let mut jumps = Vec::new();
        if let Ok(jumper) = self.check_mover(from).map(|from| self.jumper(from)) {
            for victim in state.victims(&jumper) {
                let landings = geometry.points_of(state.landings(&jumper, victim)).into_iter();
                jumps.extend(landings.map(|landing| (geometry.point(victim), landing)));
            }
        }
        jumps.into_iter()
    }

    /// Whether the new king could have jumped on, had crowning not ended the turn.
    pub(super) fn crowning_cuts_chain(&self) -> bool {
        let last_jump = self.hops.last().filter(|hop| hop.victim().is_some());
        let king = last_jump.and_then(|hop| self.bit(hop.to()));
        self.crowned
            && self.position.rules().chains()
            && king.is_some_and(|king| self.position.state().can_jump(&self.jumper(king)))
    }

    fn jumper(&self, at: Bit) -> Jumper {
        let state = self.position.state();
        let last = self.hops.last().and_then(Hop::victim);
        let barred =
            last.and_then(|(victim, _)| Some(state.geometry().beyond(at, self.bit(victim)?)));
        Jumper { barred: barred.unwrap_or_default(), ..state.jumper(at) }
    }

    fn bit(&self, point: Point) -> Option<Bit> {
        self.position.state().geometry().bit(point)
    }

    /// `written_as_jump` says whether the hop was written with `x` or `-`, if it came from text.
    fn hop_as(
        &mut self,
        from: Point,
        to: Point,
        written_as_jump: Option<bool>,
    ) -> Result<Hop, Illegal> {
        let mover = self.check_mover(from)?;
        let victim = self.victim_between(from, to)?;
        let must_jump = written_as_jump == Some(true) || !self.hops.is_empty();
        match victim {
            Some(victim) if written_as_jump == Some(false) => {
                Err(Illegal::JumpWrittenAsStep(victim))
            }
            Some(victim) => self.check_jump(mover, from, victim, to),
            None if must_jump => Err(Illegal::NothingToJump(from, to)),
            None => self.check_step(mover, from, to),
        }?;
        let hop = Hop::new(from, to, victim.and_then(|point| Some((point, self.piece_at(point)?))));
        let next = self.position.state().move_along(mover, self.bit(to));
        self.crowned = self.position.state().crowns(next);
        self.position = self.position.modified(|state| state.move_piece(next));
        self.hops.push(hop);
        Ok(hop)
    }

    fn check_both_sides_have_pieces(&self) -> Result<(), Illegal> {
        let state = self.position.state();
        if !state.own().is_empty() && !state.enemies().is_empty() {
            Ok(())
        } else if self.huffed.is_some() {
            Err(Illegal::MoveAfterLastHuff)
        } else {
            Err(Illegal::GameOver)
        }
    }

    /// Checks that the piece on `from` may make the next hop, wherever to.
    fn check_mover(&self, from: Point) -> Result<Bit, Illegal> {
        match self.hops.last() {
            None => self.check_both_sides_have_pieces().and_then(|()| match self.piece_at(from) {
                None => Err(Illegal::NoPiece(from)),
                Some(piece) if piece.side() != self.position.side_to_move() => {
                    Err(Illegal::NotYourPiece(from))
                }
                Some(_) => Ok(()),
            }),
            Some(last) if last.victim().is_none() => Err(Illegal::StepEndsTurn),
            Some(_) if self.crowned => Err(Illegal::CrowningEndsTurn),
            Some(_) if !self.position.rules().chains() => Err(Illegal::NoChains),
            Some(last) if last.to() != from => Err(Illegal::OtherPieceInChain(last.to())),
            Some(_) => Ok(()),
        }?;
        self.bit(from).ok_or(Illegal::NoPiece(from))
    }

    fn victim_between(&self, from: Point, to: Point) -> Result<Option<Point>, Illegal> {
        let passed = self.position.board().between(from, to) & self.position.occupied();
        if self.piece_at(to).is_some() {
            Err(Illegal::Occupied(to))
        } else if !self.position.board().in_line_with(from).contains(to) {
            Err(Illegal::NoLine(from, to))
        } else if let Some(own) = (passed & self.position.own()).first() {
            Err(Illegal::OwnPieceInTheWay(own))
        } else if passed.len() > 1 {
            Err(Illegal::TwoPiecesInTheWay)
        } else {
            Ok(passed.first())
        }
    }

    fn check_step(&self, mover: Bit, from: Point, to: Point) -> Result<(), Illegal> {
        let position = &self.position;
        let side = self.position.side_to_move();
        if !position.kings().contains(from) {
            if position.state().frozen_points(side).contains(mover) {
                return Err(Illegal::Frozen);
            } else if !position.board().neighbours(from).contains(to) {
                return Err(Illegal::StepTooLong);
            } else if self.is_barred_backward(from, to, position.rules().steps()) {
                return Err(Illegal::StepBackward);
            }
        }
        self.check_trail(from, to)?;
        position.forced_jumper().map_or(Ok(()), |jumper| Err(Illegal::MustCapture(jumper)))
    }

    fn check_jump(&self, mover: Bit, from: Point, victim: Point, to: Point) -> Result<(), Illegal> {
        let jumper = self.jumper(mover);
        if !jumper.king && self.position.board().between(from, to).len() > 1 {
            Err(Illegal::JumpTooLong)
        } else if !jumper.king && self.is_barred_backward(from, to, self.position.rules().jumps()) {
            Err(Illegal::JumpBackward)
        } else if self.position.points_of(jumper.barred).contains(victim) {
            Err(Illegal::ReversesJump)
        } else {
            self.check_trail(from, to)
        }
    }

    fn is_barred_backward(&self, from: Point, to: Point, allowed: Directions) -> bool {
        allowed == Directions::Forward
            && match self.position.side_to_move() {
                Side::White => to.row() < from.row(),
                Side::Black => to.row() > from.row(),
            }
    }

    fn check_trail(&self, from: Point, to: Point) -> Result<(), Illegal> {
        match self.position.rules().returning() {
            _ if !self.position.trail(from).contains(to) => Ok(()),
            Return::NotLast => Err(Illegal::JustCameFromThere),
            _ => Err(Illegal::AlreadyStoodThere),
        }
    }
}
