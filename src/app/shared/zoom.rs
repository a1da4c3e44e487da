//! The camera's zoom on the board. `board` sets it, and `input` and `ui` allow for it.

use bevy::prelude::*;

/// Only the board is magnified. The trays and the menus stay where they are.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct BoardZoom {
    /// The position that does not move, in board units.
    pub focus: Vec2,
    pub scale: f32,
}

impl Default for BoardZoom {
    fn default() -> Self {
        Self { focus: Vec2::ZERO, scale: 1.0 }
    }
}

impl BoardZoom {
    /// Where a position on the board is seen. Both are in board units.
    pub fn apply(&self, position: Vec2) -> Vec2 {
        self.focus + (position - self.focus) * self.scale
    }

    /// The position on the board that is seen at `seen`.
    pub fn undo(&self, seen: Vec2) -> Vec2 {
        self.focus + (seen - self.focus) / self.scale
    }
}
