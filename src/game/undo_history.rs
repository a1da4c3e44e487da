//! A game together with the turns that were taken back.

use crate::rules::{Game, Illegal, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct UndoHistory {
    pub game: Game,
    /// The next to redo last.
    undone: Vec<Turn>,
}

impl UndoHistory {
    /// `undone` has the next to redo first.
    pub fn new(game: Game, undone: &[Turn]) -> Self {
        Self { game, undone: undone.iter().rev().copied().collect() }
    }

    /// The next to redo first.
    pub fn undone(&self) -> Vec<Turn> {
        self.undone.iter().rev().copied().collect()
    }

    pub fn played(&self) -> usize {
        self.game.history().len()
    }

    /// Undone turns included.
    pub fn total_turns(&self) -> usize {
        self.played() + self.undone.len()
    }

    pub fn next_undone(&self) -> Option<Turn> {
        self.undone.last().copied()
    }

    /// Any turn but the next undone one drops the rest.
    pub fn play(&mut self, turn: Turn) -> Result<(), Illegal> {
        self.game.play(turn)?;
        if self.undone.pop() != Some(turn) {
            self.undone.clear();
        }
        Ok(())
    }

    pub fn clear_undone(&mut self) {
        self.undone.clear();
    }

    pub fn rewind_to(&mut self, turns: usize) {
        while self.played() > turns {
            self.undone.extend(self.game.undo());
        }
    }
}
