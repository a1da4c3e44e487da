//! Changing a skirmish's start with gifts.

use super::{PLAYER, gifts::Gifts};
use crate::{
    engine::bait::{Bait, best_bait},
    record::{Aim, Goal, StartEdit},
    rules::{Game, Piece, Point, PointSet, Position, Setup},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preparation {
    position: Position,
    goal: Goal,
    camp: PointSet,
    edits: Vec<StartEdit>,
    placements_left: usize,
    /// The player's pieces that have been moved, and may be moved again at no cost.
    placed: PointSet,
    /// What is still to be done to enemy men, in order.
    enemy_edits: Vec<EnemyEdit>,
}

/// What choosing an enemy man does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EnemyEdit {
    /// He changes sides.
    Convert,
    Remove,
    /// He is moved one step.
    Lure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PreparationError {
    /// No gift allows this, or it has been used.
    NotAllowed,
    NotATarget,
    /// It would decide the skirmish, or leave an uncrowned man on his far row.
    InvalidStart,
}

/// No enemy changes sides in a race, since he could stand beside the flag and win at once.
pub(super) fn is_race(goal: Goal) -> bool {
    matches!(goal.aim, Aim::Crown | Aim::Reach(_))
}

impl Preparation {
    pub fn new(composed: &Position, goal: Goal, camp: PointSet, gifts: &Gifts) -> Self {
        let enemy_edits = [
            vec![
                EnemyEdit::Convert;
                if is_race(goal) { 0 } else { gifts.total(|it| it.conversions) }
            ],
            vec![EnemyEdit::Remove; gifts.total(|it| it.removals)],
            vec![EnemyEdit::Lure; gifts.total(|it| it.lures)],
        ];
        Self {
            position: *composed,
            goal,
            camp,
            edits: Vec::new(),
            placements_left: gifts.total(|it| it.placements).min(composed.pieces(PLAYER).len()),
            placed: PointSet::EMPTY,
            enemy_edits: enemy_edits.concat(),
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn bait(&self) -> Option<Bait> {
        best_bait(&Game::new(self.position), self.goal)
    }

    pub fn edits(&self) -> &[StartEdit] {
        &self.edits
    }

    pub fn placements_left(&self) -> usize {
        self.placements_left
    }

    pub fn next_enemy_edit(&self) -> Option<EnemyEdit> {
        self.enemy_edits.first().copied()
    }

    pub fn has_choices(&self) -> bool {
        self.placements_left > 0 || !self.enemy_edits.is_empty()
    }

    /// The pieces that [`StartEdit::Move`] can move.
    pub fn movable(&self) -> PointSet {
        let own = if self.placements_left > 0 { self.position.pieces(PLAYER) } else { self.placed };
        if self.next_enemy_edit() == Some(EnemyEdit::Lure) { own | self.enemy_men() } else { own }
    }

    /// The men that [`StartEdit::Take`] can convert or remove.
    pub fn takeable(&self) -> PointSet {
        match self.next_enemy_edit() {
            Some(EnemyEdit::Convert | EnemyEdit::Remove) => self.enemy_men(),
            Some(EnemyEdit::Lure) | None => PointSet::EMPTY,
        }
    }

    /// Where the piece on `from` can be moved to.
    pub fn targets(&self, from: Point) -> PointSet {
        if self.enemy_men().contains(from) {
            self.position.board().neighbours(from) - self.position.occupied()
        } else {
            self.camp - self.position.occupied()
        }
    }

    /// Changes nothing if it fails.
    pub fn apply(&mut self, edit: StartEdit) -> Result<(), PreparationError> {
        let position = self.edited(edit)?.build(self.position.rules()).ok();
        let is_open =
            |it: &Position| it.has_turn() && self.goal.winner(it, it.state(), 0).is_none();
        let position = position.filter(is_open).ok_or(PreparationError::InvalidStart)?;
        match edit {
            StartEdit::Move(from, to) if self.position.pieces(PLAYER).contains(from) => {
                self.placements_left -= usize::from(!self.placed.contains(from));
                self.placed = (self.placed - PointSet::from(from)) | to;
            }
            _ => _ = self.enemy_edits.remove(0),
        }
        self.position = position;
        self.edits.push(edit);
        Ok(())
    }

    fn edited(&self, edit: StartEdit) -> Result<Setup, PreparationError> {
        let mut setup = Setup::from(&self.position);
        match edit {
            StartEdit::Move(from, to) if self.movable().contains(from) => {
                let piece = setup.piece_at(from).filter(|_| self.targets(from).contains(to));
                setup.place(to, piece.ok_or(PreparationError::NotATarget)?, PointSet::EMPTY);
                setup.clear(from);
            }
            StartEdit::Take(point) if self.takeable().contains(point) => {
                if self.next_enemy_edit() == Some(EnemyEdit::Convert) {
                    setup.place(point, Piece::man(PLAYER), PointSet::EMPTY);
                } else {
                    setup.clear(point);
                }
            }
            _ => return Err(PreparationError::NotAllowed),
        }
        Ok(setup)
    }

    /// No gift touches an enemy king.
    fn enemy_men(&self) -> PointSet {
        self.position.pieces(PLAYER.opponent()) - self.position.kings()
    }
}
