//! The eight playing strengths.

use serde::{Deserialize, Serialize};

use super::novice::Novice;

#[derive(Clone, Copy)]
pub(super) enum Skill {
    Novice(Novice),
    Search {
        nodes: u64,
    },
    /// The search, and the endgame tables too.
    Perfect {
        nodes: u64,
    },
}

const LEVELS: [(&str, Skill); 8] = [
    (
        "Beginner",
        Skill::Novice(Novice {
            depth: 1,
            exchanges: 0,
            longest_chain: 1,
            lapses: 30,
            vagueness: 30,
        }),
    ),
    (
        "Pupil",
        Skill::Novice(Novice {
            depth: 1,
            exchanges: 1,
            longest_chain: 1,
            lapses: 14,
            vagueness: 25,
        }),
    ),
    (
        "Apprentice",
        Skill::Novice(Novice {
            depth: 2,
            exchanges: 2,
            longest_chain: 2,
            lapses: 6,
            vagueness: 20,
        }),
    ),
    (
        "Merchant",
        Skill::Novice(Novice {
            depth: 3,
            exchanges: 6,
            longest_chain: 3,
            lapses: 2,
            vagueness: 12,
        }),
    ),
    ("Scholar", Skill::Search { nodes: 1_500 }),
    ("Knight", Skill::Search { nodes: 10_000 }),
    ("Vizier", Skill::Search { nodes: 70_000 }),
    ("Sultan", Skill::Perfect { nodes: 9_000_000 }),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

impl Level {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(8);

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        Self::try_from(self.0 + 1).ok()
    }

    pub fn name(self) -> &'static str {
        LEVELS[usize::from(self.0 - 1)].0
    }

    pub(super) fn skill(self) -> Skill {
        LEVELS[usize::from(self.0 - 1)].1
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::all().find(|level| level.0 == number).ok_or("levels are 1 to 8")
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}
