//! Where a single piece can step or jump.

use super::{Directions, FarRow, Point, PointSet, Position, Return, Side, board};

/// A piece in the middle of a chain. Chains are followed on this rather than on a whole
/// [`Position`], because there can be a great many of them.
#[derive(Clone, Copy)]
pub(super) struct Jumper {
    pub at: Point,
    pub king: bool,
    pub trail: PointSet,
    pub enemies: PointSet,
    /// Every piece but the jumper itself.
    pub others: PointSet,
    /// The line back along the previous jump.
    pub barred: PointSet,
}

impl Position {
    /// The pieces of the side to move that can jump.
    #[inline]
    pub fn jumpers(&self) -> PointSet {
        let forward = (self.rules.jumps() == Directions::Forward).then_some(self.side_to_move);
        let men = (self.own() - self.kings)
            & board::hop_origins(self.enemies(), !self.occupied(), forward);
        let kings = self.own() & self.kings;
        // The shifts above know nothing of trails or of long kings.
        let (mut sure, unsure) = match self.rules.returning() {
            Return::Free => (men, kings),
            _ => (PointSet::EMPTY, men | kings),
        };
        for point in unsure {
            if self.can_jump(&self.jumper(point)) {
                sure |= point;
            }
        }
        sure
    }

    /// Where `side`'s piece on `from` can step, whether or not a capture is due.
    #[inline]
    pub(crate) fn steps_from(&self, from: Point, side: Side) -> PointSet {
        let occupied = self.occupied();
        let reach = if self.kings.contains(from) {
            let blockers = (from.jumpable() & occupied).into_iter();
            blockers.fold(from.lines(), |reach, blocker| reach - from.beyond(blocker))
        } else if self.is_frozen(from, side) {
            PointSet::EMPTY
        } else {
            man_reach(from, side, self.rules.steps())
        };
        reach - occupied - self.trail(from)
    }

    #[inline]
    pub(super) fn is_frozen(&self, man: Point, side: Side) -> bool {
        self.rules.far_row() == FarRow::Freeze && board::far_row(side).contains(man)
    }

    #[inline]
    pub(super) fn jumper(&self, at: Point) -> Jumper {
        Jumper {
            at,
            king: self.kings.contains(at),
            trail: self.trail(at),
            enemies: self.enemies(),
            others: self.occupied() - at,
            barred: PointSet::EMPTY,
        }
    }

    /// The piece on `at`, which has just jumped `last_victim`.
    #[inline]
    pub(super) fn jumper_after(&self, at: Point, last_victim: Point) -> Jumper {
        Jumper { barred: at.beyond(last_victim), ..self.jumper(at) }
    }

    #[inline]
    pub(super) fn can_jump_on(&self, at: Point, last_victim: Point) -> bool {
        self.rules.chains() && self.can_jump(&self.jumper_after(at, last_victim))
    }

    #[inline]
    pub(super) fn can_jump(&self, jumper: &Jumper) -> bool {
        self.candidates(jumper).into_iter().any(|victim| !jumper.landings_behind(victim).is_empty())
    }

    /// Each jump open to `jumper`, as the victim and the landing.
    pub(super) fn jumps_of(&self, jumper: Jumper) -> impl Iterator<Item = (Point, Point)> + use<> {
        self.candidates(&jumper).into_iter().flat_map(move |victim| {
            jumper.landings_behind(victim).into_iter().map(move |landing| (victim, landing))
        })
    }

    /// The enemies that lie in a direction in which `jumper` may jump.
    #[inline]
    pub(super) fn candidates(&self, jumper: &Jumper) -> PointSet {
        let in_range = if jumper.king {
            !jumper.barred
        } else {
            man_reach(jumper.at, self.side_to_move, self.rules.jumps())
        };
        in_range & jumper.at.jumpable() & jumper.enemies
    }
}

impl Jumper {
    #[inline]
    pub fn landings_behind(&self, victim: Point) -> PointSet {
        let behind = self.at.beyond(victim);
        let run = if !self.king {
            behind & victim.neighbours()
        } else if self.at.between(victim).intersects(self.others) {
            PointSet::EMPTY
        } else {
            let blockers = (behind & self.others).into_iter();
            blockers.fold(behind, |run, blocker| run - self.at.beyond(blocker))
        };
        run - self.others - self.trail
    }
}

#[inline]
fn man_reach(from: Point, side: Side, directions: Directions) -> PointSet {
    match directions {
        Directions::Any => from.neighbours(),
        Directions::Forward => from.neighbours() & from.not_behind(side),
    }
}
