//! Changing a skirmish's start with gifts: moving the player's own men, and removing enemies.

use super::{PLAYER, gifts::Gifts};
use crate::rules::{Point, PointSet, Position, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preparation {
    composed: Position,
    position: Position,
    camp: PointSet,
    placements: usize,
    removals: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PreparationError {
    /// No gift allows this, or it has been used.
    NotAllowed,
    OutsideCamp,
    /// One side would have no move, which would end the game.
    Blocks,
}

impl Preparation {
    pub fn new(composed: &Position, camp: PointSet, gifts: &Gifts) -> Self {
        let placements = gifts.total(|it| it.placements);
        let removals = gifts.total(|it| it.removals);
        Self { composed: *composed, position: *composed, camp, placements, removals }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn has_changes(&self) -> bool {
        self.position != self.composed
    }

    pub fn reset(&mut self) {
        self.position = self.composed;
    }

    pub fn placements_left(&self) -> usize {
        self.placements.saturating_sub(self.placed(&self.position).len())
    }

    pub fn removals_left(&self) -> usize {
        self.removals.saturating_sub(self.removed(&self.position).len())
    }

    /// A piece that has been moved may be moved again at no cost.
    pub fn movable(&self) -> PointSet {
        if self.placements_left() > 0 {
            self.position.pieces(PLAYER)
        } else {
            self.placed(&self.position)
        }
    }

    /// A king cannot be removed.
    pub fn removable(&self) -> PointSet {
        if self.removals_left() > 0 {
            self.position.pieces(PLAYER.opponent()) - self.position.kings()
        } else {
            PointSet::EMPTY
        }
    }

    pub fn free_points(&self) -> PointSet {
        self.camp - self.position.occupied()
    }

    pub fn place(&mut self, from: Point, to: Point) -> Result<(), PreparationError> {
        let piece = self.position.piece_at(from).filter(|_| self.movable().contains(from));
        let piece = piece.ok_or(PreparationError::NotAllowed)?;
        if !self.free_points().contains(to) {
            return Err(PreparationError::OutsideCamp);
        }
        let mut setup = Setup::from(&self.position);
        setup.clear(from);
        setup.place(to, piece, PointSet::EMPTY);
        self.adopt(&setup)
    }

    pub fn remove(&mut self, point: Point) -> Result<(), PreparationError> {
        if !self.removable().contains(point) {
            return Err(PreparationError::NotAllowed);
        }
        let mut setup = Setup::from(&self.position);
        setup.clear(point);
        self.adopt(&setup)
    }

    /// Whether placing and removing can lead to `prepared`.
    pub(super) fn allows(&self, prepared: &Position) -> bool {
        let enemies = prepared.pieces(PLAYER.opponent());
        self.placed(prepared).len() <= self.placements
            && self.removed(prepared).len() <= self.removals
            && (self.placed(prepared) - self.camp).is_empty()
            && (enemies - self.composed.pieces(PLAYER.opponent())).is_empty()
            && prepared.pieces(PLAYER).len() == self.composed.pieces(PLAYER).len()
            && prepared.kings().len() == self.composed.kings().len()
            && prepared.side_to_move() == PLAYER
            && prepared.has_turn()
    }

    fn adopt(&mut self, setup: &Setup) -> Result<(), PreparationError> {
        let position = setup.build(self.position.rules()).ok().filter(Position::has_turn);
        self.position = position.ok_or(PreparationError::Blocks)?;
        Ok(())
    }

    /// The player's pieces that are not where they were composed.
    fn placed(&self, position: &Position) -> PointSet {
        let is_new = |&point: &Point| position.piece_at(point) != self.composed.piece_at(point);
        position.pieces(PLAYER).into_iter().filter(is_new).collect()
    }

    fn removed(&self, position: &Position) -> PointSet {
        self.composed.pieces(PLAYER.opponent()) - position.pieces(PLAYER.opponent())
    }
}
