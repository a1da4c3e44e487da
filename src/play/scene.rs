//! What the board should show once everything has stopped moving.

use super::{Entry, Hint, Prompt, Table, study::Study};
use crate::rules::{
    BySide, Ending, Game, Hop, MissedJump, Piece, Point, PointSet, Position, Report, Side,
};

/// The board draws this and knows nothing else of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub pieces: Vec<(Point, Piece)>,
    /// How many of each side's pieces lie beside the board.
    pub taken: BySide<usize>,
    pub marks: Vec<Mark>,
    /// The marks that explain a huff. They show while it is being played, the others only after.
    pub accusation: Vec<Mark>,
    /// The piece that has been picked up.
    pub selected: Option<Point>,
    /// The points that a click would do something with.
    pub active: PointSet,
    /// The side at the bottom of the screen.
    pub viewpoint: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Selected(Point),
    StepTarget(Point),
    JumpTarget(Point),
    /// A hop to consider: the first of one of several routes, or part of a hint.
    Fork(Point, Point),
    /// A point in the selected piece's trail.
    Barred(Point),
    MustCapture(Point),
    Offender(Point),
    /// A piece that has lost by having nowhere to go.
    Blocked(Point),
    /// A hop of the last turn, or of the chain being entered.
    Path(Hop),
    /// Where the last turn ended.
    Moved(Point),
    /// A jump that was, or is about to be, passed up; in a review, a hop of the turn that was played.
    Missed(Hop),
    /// A piece that has since moved or gone, where it stood when a jump was missed.
    Ghost(Point, Piece),
    Huffed(Point),
    /// The piece that a hint is about.
    Hinted(Point),
}

impl Scene {
    /// A position on its own.
    pub fn of_position(position: &Position, viewpoint: Side) -> Self {
        Self {
            pieces: Point::all()
                .filter_map(|point| Some((point, position.piece_at(point)?)))
                .collect(),
            taken: BySide::default(),
            marks: Vec::new(),
            accusation: Vec::new(),
            selected: None,
            active: PointSet::EMPTY,
            viewpoint,
        }
    }

    pub fn of_table(table: &Table) -> Self {
        if let Some(Study::Editor(editor)) = table.study() {
            let pieces = Point::all()
                .filter_map(|point| Some((point, editor.setup.piece_at(point)?)))
                .collect();
            return Self {
                pieces,
                active: PointSet::ALL,
                ..Self::of_position(table.session().game().start(), table.viewpoint())
            };
        }
        let game = table.session().game();
        let entry = table.entry().filter(|_| !table.is_browsing());
        let board =
            entry.map_or(game.position_after(table.turns_shown()), |entry| entry.draft().board());
        let mut scene = Self::of_position(board, table.viewpoint());
        scene.taken =
            BySide::from_fn(|side| game.start().pieces(side).len() - board.pieces(side).len());
        match entry {
            Some(entry) => scene.mark_entry(game, entry),
            None => scene.mark_turn(game, table.turns_shown()),
        }
        if !table.is_browsing()
            && game.outcome().is_some_and(|outcome| outcome.ending() == Ending::Blocked)
        {
            scene.mark_each(board.own(), Mark::Blocked);
        }
        scene.mark_advice(table);
        scene
    }

    fn mark_advice(&mut self, table: &Table) {
        let route = match (table.hint().filter(|_| !table.is_browsing()), table.study()) {
            (Some(Hint::Piece(turn)), _) => {
                return self.marks.extend(turn.origin().or(turn.huff()).map(Mark::Hinted));
            }
            (Some(Hint::Route(turn)), _) => Some(turn),
            (_, Some(Study::Analysis(Some(lines))))
                if self.selected.is_none() && !table.has_begun_turn() =>
            {
                lines.first().and_then(|line| line.turns.first()?.parse().ok())
            }
            (_, Some(Study::Review(review))) if table.is_browsing() => {
                // A review speaks of the turn that comes next, so that is the one to mark.
                let next = &table.session().game().history()[table.turns_shown()];
                (self.marks, self.accusation) =
                    (next.hops().iter().copied().map(Mark::Missed).collect(), Vec::new());
                let mistake = review
                    .verdicts
                    .get(table.turns_shown())
                    .filter(|verdict| verdict.regret().is_some());
                mistake.and_then(|verdict| verdict.best.parse().ok())
            }
            _ => None,
        };
        if let Some(turn) = route {
            self.marks.extend(turn.huff().map(Mark::Hinted));
            self.marks
                .extend(turn.path().zip(turn.landings()).map(|(from, to)| Mark::Fork(from, to)));
        }
    }

    fn mark_each(&mut self, points: PointSet, mark: fn(Point) -> Mark) {
        self.marks.extend(points.into_iter().map(mark));
    }

    /// Marks the turn with this number, counted from 1, and what its huff punished.
    fn mark_turn(&mut self, game: &Game, number: usize) {
        let Some((report, earlier)) = game.history()[..number].split_last() else { return };
        self.marks.extend(report.hops().iter().copied().map(Mark::Path));
        self.marks.extend(report.turn().destination().map(Mark::Moved));
        if let Some((offender, _)) = report.huffed() {
            self.accuse(earlier.last(), offender);
        }
    }

    fn mark_entry(&mut self, game: &Game, entry: &Entry) {
        let (draft, last) = (entry.draft(), game.history().last());
        if let Some((offender, _)) = draft.huffed() {
            self.accuse(last, offender);
        } else if draft.hops().is_empty() {
            self.mark_turn(game, game.history().len());
        }
        self.marks.extend(draft.hops().iter().copied().map(Mark::Path));
        for offender in entry.marked_offenders() {
            self.marks.push(Mark::Offender(offender));
            self.marks.extend(self.miss_marks(last, offender));
        }
        if let Prompt::ConfirmMiss(turn) = entry.prompt()
            && let Ok(report) = Report::new(game.position(), turn)
        {
            self.marks.extend(report.missed().iter().map(|missed| Mark::Missed(missed.jump())));
        }
        self.mark_each(entry.must_capture(), Mark::MustCapture);
        self.active = entry.movable() | entry.targets() | entry.marked_offenders();
        self.selected = entry.selected();
        if let Some(from) = entry.selected() {
            self.marks.push(Mark::Selected(from));
            self.marks.extend(entry.forks().into_iter().map(|to| Mark::Fork(from, to)));
            self.mark_each(draft.jump_targets(from), Mark::JumpTarget);
            self.mark_each(entry.targets() - draft.jump_targets(from), Mark::StepTarget);
            self.mark_each(draft.board().trail(from), Mark::Barred);
        }
    }

    fn accuse(&mut self, report: Option<&Report>, offender: Point) {
        self.accusation = self.miss_marks(report, offender);
        self.accusation.push(Mark::Huffed(offender));
    }

    /// Shows the jump as it stood, since by now the board often looks quite different.
    fn miss_marks(&self, report: Option<&Report>, offender: Point) -> Vec<Mark> {
        let Some((report, missed)) = report.zip(missed_by(report, offender)) else {
            return Vec::new();
        };
        let (jump, side) = (missed.jump(), report.side());
        let is_king = report.position().kings().contains(offender)
            && !(report.crowned() && report.turn().destination() == Some(offender));
        let jumper = (jump.from(), if is_king { Piece::king(side) } else { Piece::man(side) });
        let is_gone =
            |(point, _): &(Point, Piece)| self.pieces.iter().all(|(occupied, _)| occupied != point);
        let ghosts = [jumper].into_iter().chain(jump.victim()).filter(is_gone);
        ghosts.map(|(point, piece)| Mark::Ghost(point, piece)).chain([Mark::Missed(jump)]).collect()
    }
}

/// A jump that `offender` missed in a turn. There is no such turn before a game's first.
pub(super) fn missed_by(report: Option<&Report>, offender: Point) -> Option<MissedJump> {
    report?.missed().iter().copied().find(|missed| missed.offender() == offender)
}
