//! Who plays a side.

use serde::{Deserialize, Serialize};

use super::Level;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub player: Player,
    pub assist: Assist,
    /// A person's name, or empty.
    pub name: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Player {
    #[default]
    Human,
    Computer(Level),
}

/// How much help a human gets with captures and huffs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Assist {
    /// Marks offenders and the pieces that must capture, and offers only whole captures.
    #[default]
    Guide,
    /// Marks offenders, and asks before a miss.
    Warn,
    /// Marks nothing. A huff has to be claimed.
    Off,
}

impl Seat {
    pub fn computer(level: Level) -> Self {
        Self { player: Player::Computer(level), ..Self::default() }
    }

    pub fn is_human(&self) -> bool {
        self.player == Player::Human
    }

    pub fn level(&self) -> Option<Level> {
        match self.player {
            Player::Human => None,
            Player::Computer(level) => Some(level),
        }
    }
}
