//! Builds a turn from the points that a player chooses, one hop at a time.

use crate::{
    record::Assist,
    rules::{Captures, Draft, Illegal, Point, PointSet, Position, TooManyChains, Turn},
    view::Msg,
};

/// The turn that a player is entering. None of it has been played in the game yet.
#[derive(Clone, Debug)]
pub struct TurnBuilder {
    position: Position,
    assist: Assist,
    draft: Draft,
    selected: Option<Point>,
    /// Every landing in the selected piece's chains.
    chain_landings: PointSet,
    route_choices: PointSet,
    mode: InputMode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum InputMode {
    Moving,
    /// The Huff button has been pressed.
    ClaimingHuff,
    /// This turn would miss a capture, and the player is asked to confirm it.
    ConfirmingMiss(Turn),
}

/// What the builder needs from the player next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnPrompt {
    Move,
    MoveAfterHuff,
    NextJump { may_stop: bool },
    ChooseOffender,
    ConfirmMiss(Turn),
}

/// The finished turn, `None` while it is incomplete, or the reason that the input was refused.
pub(super) type InputResult = Result<Option<Turn>, Msg>;

impl TurnBuilder {
    pub(super) fn new(position: &Position, assist: Assist) -> Self {
        Self {
            position: *position,
            assist,
            draft: Draft::new(position),
            selected: None,
            chain_landings: PointSet::EMPTY,
            route_choices: PointSet::EMPTY,
            mode: InputMode::Moving,
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    pub(super) fn assist(&self) -> Assist {
        self.assist
    }

    pub fn selected(&self) -> Option<Point> {
        self.selected
    }

    pub fn prompt(&self) -> TurnPrompt {
        match self.mode {
            InputMode::ClaimingHuff => TurnPrompt::ChooseOffender,
            InputMode::ConfirmingMiss(turn) => TurnPrompt::ConfirmMiss(turn),
            InputMode::Moving if self.in_chain() => {
                TurnPrompt::NextJump { may_stop: self.draft.finish().is_ok() && !self.is_guided() }
            }
            InputMode::Moving if self.draft.huffed().is_some() => TurnPrompt::MoveAfterHuff,
            InputMode::Moving => TurnPrompt::Move,
        }
    }

    /// Where the selected piece may step or jump.
    pub(super) fn targets(&self) -> PointSet {
        self.selected.map_or(PointSet::EMPTY, |from| self.targets_of(from))
    }

    /// The pieces that have somewhere to go.
    fn movable(&self) -> PointSet {
        self.draft
            .position()
            .own()
            .into_iter()
            .filter(|&from| !self.targets_of(from).is_empty())
            .collect()
    }

    /// The points that the player can usefully choose. With the assist off, these must not reveal
    /// an offender.
    pub(super) fn selectable_points(&self) -> PointSet {
        if self.mode == InputMode::ClaimingHuff {
            return self.position.enemies();
        }
        let reachable = self.selected.map_or(PointSet::EMPTY, |piece| self.chain_landings | piece);
        self.movable() | self.targets() | self.marked_offenders() | reachable
    }

    /// The pieces that can capture, if the Guide assist requires a capture.
    pub(super) fn must_capture(&self) -> PointSet {
        if self.is_guided() && !self.in_chain() {
            self.draft.position().jumpers()
        } else {
            PointSet::EMPTY
        }
    }

    /// The offenders that are marked on the board, and that a tap huffs.
    pub(super) fn marked_offenders(&self) -> PointSet {
        let huffable = |&offender: &Point| self.draft.clone().huff(offender).is_ok();
        match self.assist {
            Assist::Off => PointSet::EMPTY,
            Assist::Guide | Assist::Warn => {
                self.position.offenders().into_iter().filter(huffable).collect()
            }
        }
    }

    /// A jump to demonstrate to a newcomer, by the selected piece if there is one.
    pub(crate) fn example_jump(&self) -> Option<(Point, Point)> {
        if self.assist == Assist::Off || self.prompt() != TurnPrompt::Move {
            return None;
        }
        let from = self.selected.or(self.position.jumpers().first())?;
        Some((from, self.draft.jump_targets(from).first()?))
    }

    /// Whether a piece can be huffed, or the turn awaiting confirmation would risk a huff.
    pub fn involves_huffing(&self) -> bool {
        !self.marked_offenders().is_empty() || matches!(self.mode, InputMode::ConfirmingMiss(_))
    }

    /// Whether the Huff button is enabled. With the assist off, this must not reveal an offender.
    pub fn can_claim_huff(&self) -> bool {
        self.position.rules().captures() == Captures::Huff
            && self.prompt() == TurnPrompt::Move
            && (self.assist == Assist::Off || !self.marked_offenders().is_empty())
    }

    /// Whether the player has done more than select a piece.
    pub fn has_begun(&self) -> bool {
        self.prompt() != TurnPrompt::Move
    }

    /// Whether nothing has been chosen yet.
    pub fn is_untouched(&self) -> bool {
        !self.has_begun() && self.selected.is_none()
    }

    /// If several routes lead to the point just chosen, the first landing of each.
    pub(super) fn route_choices(&self) -> PointSet {
        self.route_choices
    }

    pub(super) fn claim_huff(&mut self) -> InputResult {
        if self.position.rules().captures() != Captures::Huff {
            return Err(Illegal::NoHuffing.into());
        } else if self.in_chain() || self.draft.huffed().is_some() {
            return Err(Illegal::HuffTooLate.into());
        } else if self.assist != Assist::Off && self.position.offenders().is_empty() {
            return Err(Msg::NothingToHuff);
        }
        self.mode = InputMode::ClaimingHuff;
        self.selected = None;
        Ok(None)
    }

    /// Handles a click on a point: huffs, selects, deselects or moves.
    pub(super) fn choose(&mut self, point: Point) -> InputResult {
        self.route_choices = PointSet::EMPTY;
        let claimed =
            std::mem::replace(&mut self.mode, InputMode::Moving) == InputMode::ClaimingHuff;
        let marked =
            self.assist != Assist::Off && self.draft.position().offenders().contains(point);
        let is_own = self.draft.position().own().contains(point);
        if claimed || (marked && !self.in_chain()) {
            self.draft.huff(point)?;
            self.selected = None;
            return Ok(self.finished_turn());
        }
        match self.selected {
            Some(from) if from == point && self.in_chain() => Ok(None),
            Some(from) if is_own && self.in_chain() => Err(Illegal::OtherPieceInChain(from).into()),
            Some(from) if from == point => {
                self.selected = None;
                Ok(None)
            }
            _ if is_own => self.select(point),
            Some(from) => self.move_to(from, point),
            None if self.draft.piece_at(point).is_some() => {
                Err(Msg::WrongSide { side: self.position.side_to_move() })
            }
            None => Err(Msg::NothingChosen { side: self.position.side_to_move() }),
        }
    }

    /// Ends a drag. A drop can only move the piece: it never huffs or selects another.
    pub(super) fn drop_on(&mut self, from: Point, to: Point) -> InputResult {
        self.mode = InputMode::Moving;
        self.route_choices = PointSet::EMPTY;
        if self.draft.position().own().contains(to) {
            Err(Illegal::Occupied(to).into())
        } else {
            self.move_to(from, to)
        }
    }

    /// Ends a chain early, or confirms a turn that misses a capture.
    pub(super) fn confirm(&mut self) -> InputResult {
        match self.prompt() {
            TurnPrompt::ConfirmMiss(turn) => Ok(Some(turn)),
            TurnPrompt::NextJump { may_stop: true } => {
                Ok(self.ask_before_miss(self.draft.finish()?))
            }
            _ => Ok(None),
        }
    }

    /// Cancels the latest step: a pending question, a chain, a huff or a selection.
    pub(super) fn take_back(&mut self) {
        self.route_choices = PointSet::EMPTY;
        match self.prompt() {
            TurnPrompt::ChooseOffender | TurnPrompt::ConfirmMiss(_) => {
                self.mode = InputMode::Moving
            }
            TurnPrompt::Move | TurnPrompt::MoveAfterHuff => {
                *self = Self::new(&self.position, self.assist)
            }
            TurnPrompt::NextJump { .. } => {
                let before = std::mem::replace(&mut self.draft, Draft::new(&self.position));
                if let Some((offender, _)) = before.huffed() {
                    // This cannot fail: the same huff was legal before the chain.
                    let _ = self.draft.huff(offender);
                }
                if let Some(first) = before.hops().first() {
                    self.pick_up(first.from());
                }
            }
        }
    }

    fn in_chain(&self) -> bool {
        !self.draft.hops().is_empty()
    }

    /// Under `captures=free` a miss costs nothing, so there is nothing to guide.
    fn is_guided(&self) -> bool {
        self.assist == Assist::Guide && self.position.rules().captures() != Captures::Free
    }

    fn targets_of(&self, from: Point) -> PointSet {
        let steps = if self.must_capture().is_empty() {
            self.draft.step_targets(from)
        } else {
            PointSet::EMPTY
        };
        steps | self.draft.jump_targets(from)
    }

    fn select(&mut self, point: Point) -> InputResult {
        let capturers = self.must_capture();
        if !capturers.is_empty() && !capturers.contains(point) {
            return Err(Msg::ChooseCapturer);
        }
        // Even a piece with no moves is selected, so that trying to move it explains why it cannot.
        self.pick_up(point);
        match self.draft.position().forced_jumper() {
            _ if !self.targets().is_empty() => Ok(None),
            Some(jumper) => Err(Illegal::MustCapture(jumper).into()),
            None => Err(Msg::Stuck { point }),
        }
    }

    fn pick_up(&mut self, piece: Point) {
        let mut reached = PointSet::EMPTY;
        // With too many chains to list, some landings are missed, and a tap must hit those more
        // exactly.
        let _ = self
            .for_each_route(piece, |route| reached |= route.iter().copied().collect::<PointSet>());
        self.selected = Some(piece);
        self.chain_landings = reached - self.draft.position().occupied();
    }

    /// Moves the selected piece to `to`: by one hop if that is legal, and otherwise by the only
    /// route.
    fn move_to(&mut self, from: Point, to: Point) -> InputResult {
        let route = if self.targets().contains(to) { vec![to] } else { self.only_route(from, to)? };
        let mut draft = self.draft.clone();
        route.into_iter().try_fold(from, |from, to| draft.hop(from, to).map(|_| to))?;
        let is_step = draft.hops().iter().all(|hop| hop.victim().is_none());
        if is_step && !self.draft.position().jumpers().is_empty() {
            return Ok(self.ask_before_miss(draft.finish()?));
        }
        self.draft = draft;
        self.pick_up(to);
        Ok(self.finished_turn())
    }

    /// The landings that lead the selected piece to `goal`, if exactly one route does.
    fn only_route(&mut self, from: Point, goal: Point) -> Result<Vec<Point>, Msg> {
        if self.draft.piece_at(goal).is_some() {
            return Err(self.refusal_reason(from, goal));
        }
        let mut found = None::<Vec<Point>>;
        let mut several = false;
        let mut first_hops = PointSet::EMPTY;
        let listed = self.for_each_route(from, |landings| {
            for end in (0..landings.len()).filter(|&index| landings[index] == goal) {
                first_hops |= landings[0];
                several |=
                    *found.get_or_insert_with(|| landings[..=end].into()) != landings[..=end];
            }
        });
        listed.map_err(|TooManyChains| Msg::TooManyRoutes)?;
        match found {
            Some(_) if several => {
                self.route_choices = first_hops;
                Err(Msg::SeveralRoutes)
            }
            Some(route) => Ok(route),
            None => Err(self.refusal_reason(from, goal)),
        }
    }

    /// Visits the landings still to come, for each chain that the piece on `from` could finish.
    fn for_each_route(
        &self,
        from: Point,
        mut visit: impl FnMut(&[Point]),
    ) -> Result<(), TooManyChains> {
        let done = self.draft.hops();
        let so_far: Vec<Point> = done.iter().map(|hop| hop.from()).chain([from]).collect();
        let huffed = self.draft.huffed().map(|(offender, _)| offender);
        let start = huffed.map_or(self.position, |offender| self.position.after_huff(offender));
        start.for_each_chain_along(&so_far, |landings| visit(&landings[done.len()..]))
    }

    /// Why the selected piece cannot go to `to`.
    fn refusal_reason(&self, from: Point, to: Point) -> Msg {
        let try_hop = |to| self.draft.clone().hop(from, to);
        if self.draft.piece_at(to).is_none() {
            return try_hop(to).map_or_else(Msg::from, |_| Msg::ChooseCapture);
        }
        // Choosing an enemy piece is an attempt to capture it.
        let board = self.position.board();
        let behind = board.beyond(from, to) & board.neighbours(to);
        match (behind - self.draft.position().occupied()).first() {
            _ if !board.in_line_with(from).contains(to) => Illegal::NoLine(from, to).into(),
            _ if self.targets().intersects(board.beyond(from, to)) => Msg::ChooseLanding,
            None => Msg::NoLanding,
            Some(landing) => try_hop(landing).map_or_else(Msg::from, |_| Msg::ChooseLanding),
        }
    }

    fn ask_before_miss(&mut self, turn: Turn) -> Option<Turn> {
        if self.assist == Assist::Warn && self.position.rules().captures() == Captures::Huff {
            self.mode = InputMode::ConfirmingMiss(turn);
            return None;
        }
        Some(turn)
    }

    fn finished_turn(&self) -> Option<Turn> {
        if self.draft.is_complete() { self.draft.finish().ok() } else { None }
    }
}
