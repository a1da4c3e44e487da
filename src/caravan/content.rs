//! The contents of `assets/caravan.json`. Their texts are in `caravan.ftl`, under the same ids.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

use super::gifts::{Gift, Modifiers};
use crate::{
    engine::style::Style,
    journey::{self, Opponent},
    record::{Aim, codec},
    rules::{PointSet, RuleSet},
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CaravanContent {
    /// Raise this with any change to the file, or to how a run follows from it. Runs that began
    /// under another edition cannot go on.
    pub edition: u32,
    pub first_men: usize,
    /// Between skirmishes, men join for nothing up to the first size, and none join beyond the second.
    pub min_men: usize,
    pub max_men: usize,
    /// A chain pays this, times the square of its length.
    pub capture_pay: u32,
    pub win_pay: u32,
    /// The price of the first man, and how much more each further one costs.
    pub man_price: [u32; 2],
    /// The price of the first gift that is bought.
    pub gift_price: u32,
    /// What each man pays who survives the champion.
    pub survivor_pay: u32,
    /// The opponent's strength in each skirmish, in hundredths of a level.
    pub strengths: Vec<i32>,
    /// What each danger changes. The first pays once, the second twice, and so on.
    pub dangers: Vec<Modifiers>,
    /// What each grade changes.
    pub grades: Vec<Modifiers>,
    pub grounds: BTreeMap<String, StartAreas>,
    pub skirmishes: Vec<SkirmishType>,
    pub gifts: Vec<Gift>,
}

/// Where the two sides start.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StartAreas {
    #[serde(with = "codec::points")]
    pub band: PointSet,
    #[serde(with = "codec::points")]
    pub enemies: PointSet,
}

/// The engine composes the position for the band that arrives.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SkirmishType {
    /// The id of a journey opponent, who brings their emblem and table.
    pub opponent: String,
    /// The first and the last stage at which it is offered, from 1. A champion has only the last.
    pub stages: [usize; 2],
    #[serde(with = "codec::text")]
    pub rules: RuleSet,
    pub ground: String,
    pub enemies: usize,
    #[serde(default)]
    pub enemy_kings: usize,
    pub aim: Aim,
    pub threat: Option<Aim>,
    pub moves: usize,
    /// The bait to look for on the first move: the men given, and the length of the chain.
    pub bait: (usize, usize),
    /// A trader does not run away from a player who has to take men.
    pub style: Style,
    /// The id of a text that says what is unusual about the rules.
    pub twist: Option<String>,
    /// Added to the stage's strength.
    #[serde(default)]
    pub strength: i32,
}

/// Panics if the embedded file is malformed, which the tests catch before a release.
pub fn content() -> &'static CaravanContent {
    static CONTENT: LazyLock<CaravanContent> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../../assets/caravan.json"))
            .expect("assets/caravan.json is valid")
    });
    &CONTENT
}

impl SkirmishType {
    /// Each opponent has one.
    pub fn against(opponent: &Opponent) -> Option<&'static Self> {
        content().skirmishes.iter().find(|it| it.opponent == opponent.id)
    }

    pub fn opponent(&self) -> &'static Opponent {
        let opponent = journey::opponents().find(|it| it.id == self.opponent);
        opponent.expect("assets/caravan.json names only the journey's opponents")
    }

    pub fn ground(&self) -> &'static StartAreas {
        &content().grounds[&self.ground]
    }
}
