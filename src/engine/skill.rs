//! Maps a strength to a skill. `SKILLS` is in rising order, and a strength is a fractional index
//! into it.

use rand::{Rng, RngExt};

use super::novice::Novice;
use crate::{
    record::Strength,
    rules::{Captures, Directions, FarRow, RuleSet},
};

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

const SKILLS: [Skill; 13] = [
    Skill::Novice(Novice {
        depth: 1,
        exchanges: 0,
        longest_chain: 1,
        oversight_percent: 45,
        noise: 40,
    }),
    Skill::Novice(Novice {
        depth: 1,
        exchanges: 0,
        longest_chain: 1,
        oversight_percent: 30,
        noise: 30,
    }),
    Skill::Novice(Novice {
        depth: 1,
        exchanges: 1,
        longest_chain: 1,
        oversight_percent: 14,
        noise: 25,
    }),
    Skill::Novice(Novice {
        depth: 2,
        exchanges: 2,
        longest_chain: 2,
        oversight_percent: 6,
        noise: 20,
    }),
    Skill::Novice(Novice {
        depth: 3,
        exchanges: 6,
        longest_chain: 3,
        oversight_percent: 2,
        noise: 12,
    }),
    Skill::Search { nodes: 300 },
    Skill::Search { nodes: 1_200 },
    Skill::Search { nodes: 5_000 },
    Skill::Search { nodes: 20_000 },
    Skill::Search { nodes: 70_000 },
    Skill::Search { nodes: 300_000 },
    Skill::Search { nodes: 1_500_000 },
    Skill::Perfect { nodes: 9_000_000 },
];

/// The distance between two entries of `SKILLS`, in the units of `level_offsets`.
const SKILL_STEP: u32 = 100;

/// Where strength 0 and each level lie in `SKILLS`, in hundredths of an entry. The gap between two
/// skills depends on the rules, so these are measured: `scripts/strength` plays each level against
/// the one below.
fn level_offsets(rules: RuleSet) -> [u32; 9] {
    match (rules.captures(), rules.steps(), rules.far_row()) {
        // Where nobody has to capture, seeing a threat at all decides most games.
        (Captures::Free, ..) => [0, 146, 170, 187, 197, 280, 415, 599, 1200],
        (_, Directions::Forward, FarRow::Freeze | FarRow::Plain) => {
            [0, 135, 185, 330, 445, 486, 620, 900, 1200]
        }
        _ => [0, 128, 181, 243, 345, 470, 595, 850, 1200],
    }
}

impl Skill {
    /// A strength between two skills picks one at random for each turn, the nearer one more often.
    pub(super) fn for_turn(strength: Strength, rules: RuleSet, random: &mut impl Rng) -> Self {
        let hundredths = u16::from(strength);
        let per_level = Strength::PER_LEVEL;
        let offsets = level_offsets(rules);
        let level = usize::from(hundredths / per_level);
        let rise = offsets.get(level + 1).map_or(0, |next| next - offsets[level]);
        let offset =
            offsets[level] + rise * u32::from(hundredths % per_level) / u32::from(per_level);
        SKILLS[((offset + random.random_range(0..SKILL_STEP)) / SKILL_STEP) as usize]
    }
}
