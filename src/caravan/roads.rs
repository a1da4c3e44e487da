//! What a seed decides, whatever the player chooses: the roads, the order of the gifts, and the
//! seeds of the skirmishes.

use std::mem::discriminant;

use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::{
    content::{SkirmishType, content},
    gifts::Gift,
};
use crate::record::RunSeed;

/// The number of skirmishes in a run.
pub const STAGES: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Road {
    pub skirmish: &'static SkirmishType,
    /// An index into the content's dangers.
    pub danger: usize,
    /// For composing the position, and for the opponent's turns.
    pub seed: u64,
}

#[derive(Clone, Debug)]
pub(super) struct StagePlan {
    /// The safer comes first. A run starts on that one.
    pub roads: [Road; 2],
    /// Every gift, in the order in which they are considered for the offer after this stage.
    pub gifts: Vec<&'static Gift>,
}

impl Road {
    /// Multiplies everything that the skirmish pays.
    pub fn pay_factor(self) -> u32 {
        self.danger as u32 + 1
    }
}

pub fn champion(seed: RunSeed) -> &'static SkirmishType {
    stages(seed)[STAGES - 1].roads[0].skirmish
}

pub(super) fn stages(seed: RunSeed) -> Vec<StagePlan> {
    let mut random = ChaCha8Rng::seed_from_u64(seed.number.into());
    let mut offered = Vec::new();
    let stage = |number| {
        let skirmishes = draw_skirmishes(number, &offered, &mut random);
        offered.extend(skirmishes);
        let mut dangers = Vec::from_iter(0..content().dangers.len());
        if number > 1 {
            dangers.shuffle(&mut random);
            dangers[..2].sort_unstable();
        }
        let road = |index: usize| Road {
            skirmish: skirmishes[index],
            danger: dangers[index],
            seed: random.random(),
        };
        let roads = [0, 1].map(road);
        let mut gifts = Vec::from_iter(&content().gifts);
        gifts.shuffle(&mut random);
        StagePlan { roads, gifts }
    };
    (1..=STAGES).map(stage).collect()
}

/// Two that have not been offered before, and that differ in board and aim as far as possible. Both
/// roads to the last stage lead to the same champion.
fn draw_skirmishes(
    number: usize,
    offered: &[&SkirmishType],
    random: &mut ChaCha8Rng,
) -> [&'static SkirmishType; 2] {
    let fits = |it: &&SkirmishType| (it.stages[0]..=it.stages[1]).contains(&number);
    let mut skirmishes = Vec::from_iter(content().skirmishes.iter().filter(fits));
    skirmishes.shuffle(random);
    skirmishes.sort_by_key(|it| offered.contains(it));
    let first = skirmishes[0];
    if number == STAGES {
        return [first, first];
    }
    let likeness = |it: &&&SkirmishType| {
        let has_same_aim = discriminant(&it.aim) == discriminant(&first.aim);
        (offered.contains(it), has_same_aim, it.rules.board() == first.rules.board())
    };
    [first, skirmishes[1..].iter().min_by_key(likeness).unwrap_or(&first)]
}
