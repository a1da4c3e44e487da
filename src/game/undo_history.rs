//! A game together with its undone turns, for redo.

use crate::rules::{Game, Illegal, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct UndoHistory {
    pub game: Game,
    /// A stack: the last turn is the next to redo.
    undone: Vec<Turn>,
}

impl UndoHistory {
    /// `undone` is in playing order.
    pub fn new(game: Game, undone: &[Turn]) -> Self {
        Self { game, undone: undone.iter().rev().copied().collect() }
    }

    /// The undone turns, in playing order.
    pub fn undone(&self) -> Vec<Turn> {
        self.undone.iter().rev().copied().collect()
    }

    pub fn played(&self) -> usize {
        self.game.history().len()
    }

    /// The number of turns, including undone ones.
    pub fn total_turns(&self) -> usize {
        self.played() + self.undone.len()
    }

    pub fn next_undone(&self) -> Option<Turn> {
        self.undone.last().copied()
    }

    /// Plays a turn. Unless it is the next turn to redo, the undone turns are discarded.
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
