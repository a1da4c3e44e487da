//! A turn in the making, checked one hop at a time.

use super::{
    Captures, Directions, Hop, Illegal, Piece, Point, PointSet, Position, Return, Turn,
    reach::Jumper,
};

/// Builds a turn piece by piece, and says why whenever it refuses. A refusal changes nothing.
///
/// It only ever looks one hop ahead, so it is quick however many turns the position has.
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
    /// The board as it looks so far. The side to move does not change.
    board: Position,
    huffed: Option<(Point, Piece)>,
    hops: Vec<Hop>,
    crowned: bool,
}

impl Draft {
    /// An empty turn for the side to move.
    pub fn new(position: &Position) -> Self {
        Self { board: *position, huffed: None, hops: Vec::new(), crowned: false }
    }

    /// Enters all of `turn`, which must be legal and finished.
    pub(super) fn of_turn(position: &Position, turn: Turn) -> Result<Self, Illegal> {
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
        self.board.piece_at(point)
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

    pub(crate) fn board(&self) -> &Position {
        &self.board
    }

    /// Where the piece on `from` may jump next.
    pub fn jump_targets(&self, from: Point) -> PointSet {
        self.jumps_from(from).map(|(_, landing)| landing).collect()
    }

    /// Where the piece on `from` may step.
    pub fn step_targets(&self, from: Point) -> PointSet {
        let may_step = self.hops.is_empty() && self.board.may_step(self.board.jumpers());
        if may_step && self.check_mover(from).is_ok() {
            self.board.steps_from(from, self.board.side_to_move())
        } else {
            PointSet::EMPTY
        }
    }

    /// Whether the turn is legal as it is and nothing can be added to it.
    pub fn is_complete(&self) -> bool {
        match self.hops.last() {
            Some(last) => self.jump_targets(last.to()).is_empty(),
            None => self.huffed.is_some() && self.board.enemies().is_empty(),
        }
    }

    /// Begins the turn by removing an offender.
    pub fn huff(&mut self, offender: Point) -> Result<(), Illegal> {
        let board = &self.board;
        if self.huffed.is_some() || !self.hops.is_empty() {
            return Err(Illegal::HuffTooLate);
        }
        self.check_both_sides_have_pieces()?;
        if board.rules().captures() != Captures::Huff {
            return Err(Illegal::NoHuffing);
        }
        let piece = board.piece_at(offender).ok_or(Illegal::NoPiece(offender))?;
        if piece.side() == board.side_to_move() {
            return Err(Illegal::HuffOfOwnPiece);
        }
        if !board.offenders().contains(offender) {
            return Err(Illegal::NotAnOffender(offender));
        }
        let after = board.without(offender);
        if !after.enemies().is_empty() && !after.can_move() {
            return Err(Illegal::HuffLeavesNoMove(offender));
        }
        (self.board, self.huffed) = (after, Some((offender, piece)));
        Ok(())
    }

    /// Adds a step or a jump.
    pub fn hop(&mut self, from: Point, to: Point) -> Result<Hop, Illegal> {
        self.hop_as(from, to, None)
    }

    /// The turn as it stands, if it may end here.
    pub fn finish(&self) -> Result<Turn, Illegal> {
        let huff = self.huffed.map(|(point, _)| point);
        let (Some(first), Some(last)) = (self.hops.first(), self.hops.last()) else {
            return huff
                .filter(|_| self.is_complete())
                .map(Turn::huff_alone)
                .ok_or(Illegal::MoveMissing);
        };
        if self.board.rules().captures() == Captures::Forced && !self.is_complete() {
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
        let jumper = self.check_mover(from).ok().map(|()| self.jumper(from));
        jumper.into_iter().flat_map(|jumper| self.board.jumps_of(jumper))
    }

    /// Whether the new king could have jumped on, had crowning not ended the turn.
    pub(super) fn crowning_cuts_chain(&self) -> bool {
        let last_jump = self.hops.last().and_then(|hop| Some((hop.to(), hop.victim()?.0)));
        self.crowned && last_jump.is_some_and(|(at, victim)| self.board.can_jump_on(at, victim))
    }

    fn jumper(&self, at: Point) -> Jumper {
        match self.hops.last().and_then(Hop::victim) {
            Some((victim, _)) => self.board.jumper_after(at, victim),
            None => self.board.jumper(at),
        }
    }

    /// `written_as_jump` is what the notation claimed, where the hop came from text.
    fn hop_as(
        &mut self,
        from: Point,
        to: Point,
        written_as_jump: Option<bool>,
    ) -> Result<Hop, Illegal> {
        self.check_mover(from)?;
        let victim = self.victim_between(from, to)?;
        let must_jump = written_as_jump == Some(true) || !self.hops.is_empty();
        match victim {
            Some(victim) if written_as_jump == Some(false) => {
                Err(Illegal::JumpWrittenAsStep(victim))
            }
            Some(victim) => self.check_jump(from, victim, to),
            None if must_jump => Err(Illegal::NothingToJump(from, to)),
            None => self.check_step(from, to),
        }?;
        let hop = Hop::new(from, to, victim.and_then(|point| Some((point, self.piece_at(point)?))));
        self.board.hop(from, to);
        self.crowned = self.board.crown_if_due(to);
        self.hops.push(hop);
        Ok(hop)
    }

    fn check_both_sides_have_pieces(&self) -> Result<(), Illegal> {
        match (self.board.own().is_empty() || self.board.enemies().is_empty(), self.huffed) {
            (false, _) => Ok(()),
            (true, None) => Err(Illegal::GameOver),
            (true, Some(_)) => Err(Illegal::MoveAfterLastHuff),
        }
    }

    /// Whether the piece on `from` may move at all now.
    fn check_mover(&self, from: Point) -> Result<(), Illegal> {
        match self.hops.last() {
            None => self.check_both_sides_have_pieces().and_then(|()| match self.piece_at(from) {
                None => Err(Illegal::NoPiece(from)),
                Some(_) if !self.board.own().contains(from) => Err(Illegal::NotYourPiece(from)),
                Some(_) => Ok(()),
            }),
            Some(last) if last.victim().is_none() => Err(Illegal::StepEndsTurn),
            Some(_) if self.crowned => Err(Illegal::CrowningEndsTurn),
            Some(_) if !self.board.rules().chains() => Err(Illegal::NoChains),
            Some(last) if last.to() != from => Err(Illegal::OtherPieceInChain(last.to())),
            Some(_) => Ok(()),
        }
    }

    fn victim_between(&self, from: Point, to: Point) -> Result<Option<Point>, Illegal> {
        let passed = from.between(to) & self.board.occupied();
        if self.board.occupied().contains(to) {
            Err(Illegal::Occupied(to))
        } else if !from.lines().contains(to) {
            Err(Illegal::NoLine(from, to))
        } else if let Some(own) = (passed & self.board.own()).first() {
            Err(Illegal::OwnPieceInTheWay(own))
        } else if passed.len() > 1 {
            Err(Illegal::TwoPiecesInTheWay)
        } else {
            Ok(passed.first())
        }
    }

    fn check_step(&self, from: Point, to: Point) -> Result<(), Illegal> {
        let (board, side) = (&self.board, self.board.side_to_move());
        if !board.kings().contains(from) {
            if board.is_frozen(from, side) {
                return Err(Illegal::Frozen);
            } else if !from.neighbours().contains(to) {
                return Err(Illegal::StepTooLong);
            } else if self.is_barred_backward(from, to, board.rules().steps()) {
                return Err(Illegal::StepBackward);
            }
        }
        self.check_trail(from, to)?;
        match board.jumpers().first() {
            Some(jumper) if !board.may_step(jumper.into()) => Err(Illegal::MustCapture(jumper)),
            _ => Ok(()),
        }
    }

    fn check_jump(&self, from: Point, victim: Point, to: Point) -> Result<(), Illegal> {
        let jumper = self.jumper(from);
        if !jumper.king && from.between(to).len() > 1 {
            Err(Illegal::JumpTooLong)
        } else if !jumper.king && self.is_barred_backward(from, to, self.board.rules().jumps()) {
            Err(Illegal::JumpBackward)
        } else if jumper.barred.contains(victim) {
            Err(Illegal::ReversesJump)
        } else {
            self.check_trail(from, to)
        }
    }

    fn is_barred_backward(&self, from: Point, to: Point, allowed: Directions) -> bool {
        allowed == Directions::Forward && !from.not_behind(self.board.side_to_move()).contains(to)
    }

    fn check_trail(&self, from: Point, to: Point) -> Result<(), Illegal> {
        match self.board.rules().returning() {
            _ if !self.board.trail(from).contains(to) => Ok(()),
            Return::NotLast => Err(Illegal::JustCameFromThere),
            _ => Err(Illegal::AlreadyStoodThere),
        }
    }
}
