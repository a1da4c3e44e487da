//! What the board should show once everything has stopped moving.

use crate::record::Goal;
use crate::rules::{
    Board, BySide, Ending, FarRow, Game, Hop, MissedJump, Piece, Point, PointSet, Position, Report,
    Side, Turn,
};

/// Everything that the board renderer knows about the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardScene {
    pub board: Board,
    pub pieces: Vec<(Point, Piece)>,
    /// The men that may not step, because they stand on their far row.
    pub frozen: PointSet,
    /// How many of each side's pieces have been taken, and lie beside the board.
    pub taken: BySide<usize>,
    pub marks: Vec<Mark>,
    /// The marks that explain a huff. They show during its animation, whereas `marks` show only
    /// afterwards.
    pub huff_marks: Vec<Mark>,
    /// The points that a goal sends the player to, and those that the player has to guard.
    pub goal_points: PointSet,
    pub guarded_points: PointSet,
    /// The start and end of a hop that the tutorial hand demonstrates.
    pub demonstration: Option<(Point, Point)>,
    /// The piece that has been picked up.
    pub selected: Option<Point>,
    /// The points that respond to a click.
    pub selectable: PointSet,
    /// Whether any piece can be dragged, as in the editor. A click then counts on release, once it
    /// is known not to be a drag.
    pub is_editable: bool,
    /// The side at the bottom of the screen.
    pub viewpoint: Side,
}

/// A highlight, arrow or ghost drawn on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Selected(Point),
    StepTarget(Point),
    JumpTarget(Point),
    /// A hop to consider: the first of one of several routes, or part of a hint.
    SuggestedHop(Point, Point),
    /// A point in the selected piece's trail, to which the piece may not return.
    Barred(Point),
    MustCapture(Point),
    Offender(Point),
    /// A piece that has lost by having nowhere to go.
    Blocked(Point),
    /// A hop of the last turn, or of the chain being entered.
    Path(Hop),
    /// Where the last turn ended.
    Moved(Point),
    /// A jump that was or would be missed. In a review, a hop of the turn that was played.
    Missed(Hop),
    /// A piece drawn where it stood when a jump was missed, although it has since moved or gone.
    Ghost(Point, Piece),
    Huffed(Point),
    /// The piece that a hint is about.
    Hinted(Point),
    GoalFlag(Point),
    GuardedFlag(Point),
}

impl BoardScene {
    /// A position with no marks and no taken pieces.
    pub fn from_position(position: &Position, viewpoint: Side) -> Self {
        Self {
            board: position.board(),
            pieces: (position.occupied().into_iter())
                .filter_map(|point| Some((point, position.piece_at(point)?)))
                .collect(),
            frozen: frozen_men(position),
            taken: BySide::default(),
            marks: Vec::new(),
            huff_marks: Vec::new(),
            goal_points: PointSet::EMPTY,
            guarded_points: PointSet::EMPTY,
            demonstration: None,
            selected: None,
            selectable: PointSet::EMPTY,
            is_editable: false,
            viewpoint,
        }
    }

    /// A position in a game, with the pieces that have been taken since its start.
    pub(crate) fn in_game(game: &Game, position: &Position, viewpoint: Side) -> Self {
        let taken =
            BySide::from_fn(|side| game.start().pieces(side).len() - position.pieces(side).len());
        Self { taken, ..Self::from_position(position, viewpoint) }
    }

    /// A game after this many turns, with the last of them marked.
    pub(crate) fn after_turns(game: &Game, turns: usize, viewpoint: Side) -> Self {
        let position = game.position_after(turns);
        let mut scene = Self::in_game(game, position, viewpoint);
        scene.mark_turn(game, turns);
        if turns == game.history().len()
            && game.outcome().is_some_and(|outcome| outcome.ending() == Ending::Blocked)
        {
            scene.mark_each(position.own(), Mark::Blocked);
        }
        scene
    }

    /// Flags the points of `goal`, in a game from `start`.
    #[must_use]
    pub fn with_goal(self, goal: Option<Goal>, start: &Position) -> Self {
        let Some(Goal { side, aim, threat, .. }) = goal else { return self };
        let guarded_points = threat.map_or(PointSet::EMPTY, |it| it.points(side.opponent(), start));
        Self { goal_points: aim.points(side, start), guarded_points, ..self }
    }

    /// Marks a turn that could be played, such as a hint.
    pub(crate) fn mark_suggestion(&mut self, turn: Turn) {
        self.marks.extend(turn.huff().map(Mark::Hinted));
        self.marks.extend(
            turn.path().zip(turn.landings()).map(|(from, to)| Mark::SuggestedHop(from, to)),
        );
    }

    /// Unlike other marks, these stay on the board while a turn is animated.
    pub fn flags(&self) -> impl Iterator<Item = Mark> + use<> {
        let guarded = self.guarded_points.into_iter().map(Mark::GuardedFlag);
        self.goal_points.into_iter().map(Mark::GoalFlag).chain(guarded)
    }

    pub(crate) fn mark_each(&mut self, points: PointSet, mark: fn(Point) -> Mark) {
        self.marks.extend(points.into_iter().map(mark));
    }

    /// Marks the turn with this number, counted from 1, and the missed jump that its huff punished.
    pub(crate) fn mark_turn(&mut self, game: &Game, number: usize) {
        let Some((report, earlier)) = game.history()[..number].split_last() else { return };
        self.marks.extend(report.hops().iter().copied().map(Mark::Path));
        self.marks.extend(report.turn().destination().map(Mark::Moved));
        if let Some((offender, _)) = report.huffed() {
            self.mark_huff(earlier.last(), offender);
        }
    }

    pub(crate) fn mark_huff(&mut self, report: Option<&Report>, offender: Point) {
        self.huff_marks = self.miss_marks(report, offender);
        self.huff_marks.push(Mark::Huffed(offender));
    }

    /// Marks the jump that `offender` missed, with ghosts for the pieces that have since moved.
    pub(crate) fn miss_marks(&self, report: Option<&Report>, offender: Point) -> Vec<Mark> {
        let Some((report, missed)) = report.zip(missed_by(report, offender)) else {
            return Vec::new();
        };
        let jump = missed.jump();
        let side = report.side();
        let is_king = report.position().kings().contains(offender)
            && !(report.crowned() && report.turn().destination() == Some(offender));
        let jumper = (jump.from(), if is_king { Piece::king(side) } else { Piece::man(side) });
        let is_gone =
            |(point, _): &(Point, Piece)| self.pieces.iter().all(|(occupied, _)| occupied != point);
        let ghosts = [jumper].into_iter().chain(jump.victim()).filter(is_gone);
        ghosts.map(|(point, piece)| Mark::Ghost(point, piece)).chain([Mark::Missed(jump)]).collect()
    }
}

pub(super) fn frozen_men(position: &Position) -> PointSet {
    if position.rules().far_row() != FarRow::Freeze {
        return PointSet::EMPTY;
    }
    let on_far_row = |side| position.pieces(side) & position.board().far_row(side);
    (on_far_row(Side::White) | on_far_row(Side::Black)) - position.kings()
}

/// A jump that `offender` missed in the reported turn. `report` is `None` before a game's first
/// turn.
pub(super) fn missed_by(report: Option<&Report>, offender: Point) -> Option<MissedJump> {
    report?.missed().iter().copied().find(|missed| missed.offender() == offender)
}
