//! How each of the eight levels plays.

use super::novice::Novice;
use crate::record::Level;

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

const SKILLS: [Skill; 8] = [
    Skill::Novice(Novice { depth: 1, exchanges: 0, longest_chain: 1, lapses: 30, vagueness: 30 }),
    Skill::Novice(Novice { depth: 1, exchanges: 1, longest_chain: 1, lapses: 14, vagueness: 25 }),
    Skill::Novice(Novice { depth: 2, exchanges: 2, longest_chain: 2, lapses: 6, vagueness: 20 }),
    Skill::Novice(Novice { depth: 3, exchanges: 6, longest_chain: 3, lapses: 2, vagueness: 12 }),
    Skill::Search { nodes: 1_500 },
    Skill::Search { nodes: 10_000 },
    Skill::Search { nodes: 70_000 },
    Skill::Perfect { nodes: 9_000_000 },
];

impl Skill {
    pub(super) fn of(level: Level) -> Self {
        SKILLS[usize::from(level.number() - 1)]
    }
}
