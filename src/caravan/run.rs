//! A run, and the steps that it allows.

use serde::{Deserialize, Serialize};

use super::{
    PLAYER,
    content::{SkirmishType, content},
    gifts::{Gifts, Modifiers},
    market::Market,
    roads::{self, Road, STAGES, StagePlan},
    skirmish::{Skirmish, SkirmishTerms},
    step::RunStep,
};
use crate::{record::RunSeed, rules::Position};

#[derive(Clone, Debug)]
pub struct Run {
    seed: RunSeed,
    stages: Vec<StagePlan>,
    phase: RunPhase,
    skirmishes: Vec<Skirmish>,
    gifts: Gifts,
    /// The band between skirmishes.
    men: usize,
    market: Market,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunPhase {
    /// The engine has to compose this road's position.
    SettingUp(Road),
    Playing,
    ChoosingGift,
    Shopping,
    ChoosingRoad,
    Over(RunEnding),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum RunEnding {
    Finished,
    Lost,
    /// The engine found no position that the band could win.
    NoFairStart,
    /// It began under another edition.
    Outdated,
}

impl Run {
    pub fn new(seed: RunSeed) -> Self {
        let stages = roads::stages(seed);
        Self {
            seed,
            phase: RunPhase::SettingUp(stages[0].roads[0]),
            stages,
            skirmishes: Vec::new(),
            gifts: Gifts::default(),
            men: content().first_men,
            market: Market::default(),
        }
    }

    pub fn seed(&self) -> RunSeed {
        self.seed
    }

    pub fn phase(&self) -> RunPhase {
        self.phase
    }

    pub fn skirmishes(&self) -> &[Skirmish] {
        &self.skirmishes
    }

    /// The skirmish that is being played.
    pub fn current(&self) -> Option<&Skirmish> {
        if self.phase == RunPhase::Playing { self.skirmishes.last() } else { None }
    }

    pub fn gifts(&self) -> &Gifts {
        &self.gifts
    }

    /// During a skirmish, the men who started it.
    pub fn men(&self) -> usize {
        self.men
    }

    pub fn score(&self) -> u32 {
        self.skirmishes.last().map_or(0, Skirmish::score)
    }

    pub fn wins(&self) -> usize {
        self.skirmishes.iter().filter(|it| it.is_won()).count()
    }

    pub fn player_turns(&self) -> usize {
        self.skirmishes.iter().flat_map(Skirmish::jumps).count()
    }

    pub fn best_chain(&self) -> usize {
        self.skirmishes.iter().flat_map(Skirmish::jumps).max().unwrap_or(0)
    }

    pub fn champion(&self) -> &'static SkirmishType {
        self.stages[STAGES - 1].roads[0].skirmish
    }

    pub fn market(&self) -> &Market {
        &self.market
    }

    /// `None` if the band is full.
    pub fn man_price(&self) -> Option<u32> {
        let percent = self.grade().man_price + self.gifts.total(|it| it.man_price);
        (self.men < content().max_men).then(|| self.market.man_price(percent))
    }

    /// The two roads to the next skirmish, once the last has been won.
    pub fn next_roads(&self) -> Option<[SkirmishTerms; 2]> {
        let is_between = matches!(
            self.phase,
            RunPhase::ChoosingGift | RunPhase::Shopping | RunPhase::ChoosingRoad
        );
        is_between.then(|| self.stages[self.skirmishes.len()].roads.map(|road| self.terms(road)))
    }

    /// For a road to the next skirmish.
    pub fn terms(&self, road: Road) -> SkirmishTerms {
        SkirmishTerms::new(road, self.skirmishes.len(), self.grade(), self.men, &self.gifts)
    }

    /// Returns `None`, and changes nothing, if the step is not allowed now.
    #[must_use]
    pub fn apply(&mut self, step: &RunStep) -> Option<()> {
        match (self.phase, step) {
            (RunPhase::SettingUp(_), RunStep::SetUp(None)) => {
                self.phase = RunPhase::Over(RunEnding::NoFairStart);
            }
            (RunPhase::SettingUp(road), RunStep::SetUp(Some((text, strength)))) => {
                let mut terms = self.terms(road);
                terms.recipe.strength = *strength;
                let start = Position::parse(terms.rules, text).ok().filter(|it| terms.fits(it))?;
                self.skirmishes.push(Skirmish::new(terms, start, self.gifts.clone(), self.score()));
                self.phase = RunPhase::Playing;
            }
            (RunPhase::Playing, _) => {
                self.skirmishes.last_mut()?.apply(step)?;
                self.end_finished_skirmish();
            }
            (RunPhase::ChoosingGift | RunPhase::Shopping, RunStep::Gift(id)) => {
                let gift = self.market.take_gift(id, self.phase == RunPhase::ChoosingGift)?;
                self.gifts.0.push(gift);
                self.men = (self.men + gift.effects.men).min(content().max_men);
                self.phase = RunPhase::Shopping;
            }
            (RunPhase::Shopping, RunStep::Hire) => {
                self.market.pay_for_man(self.man_price()?)?;
                self.men += 1;
            }
            (RunPhase::Shopping, RunStep::LeaveMarket) => self.phase = RunPhase::ChoosingRoad,
            (RunPhase::ChoosingRoad, RunStep::Road(index)) => {
                self.phase = RunPhase::SettingUp(self.next_roads()?.get(*index)?.road);
            }
            _ => return None,
        }
        Some(())
    }

    fn end_finished_skirmish(&mut self) {
        let Some(skirmish) = self.skirmishes.last_mut() else { return };
        if skirmish.game.outcome().is_none() {
            return;
        } else if !skirmish.is_won() {
            self.phase = RunPhase::Over(RunEnding::Lost);
            return;
        }
        let mut rewards = skirmish.win_rewards();
        self.men = skirmish.game.position().pieces(PLAYER).len().min(content().max_men);
        if skirmish.terms.is_last() {
            self.phase = RunPhase::Over(RunEnding::Finished);
        } else {
            self.market.wallet += skirmish.capture_pay() + rewards.coins();
            let joining = skirmish.men_from_gifts(rewards.men_lost);
            let men = (self.men + joining).clamp(content().min_men, content().max_men);
            rewards.men_joined = men - self.men;
            self.men = men;
            let order = &self.stages[skirmish.terms.stage].gifts;
            self.market.restock(order, &self.gifts, self.seed.grade, men);
            self.phase = RunPhase::ChoosingGift;
        }
        skirmish.rewards = Some(rewards);
    }

    fn grade(&self) -> &'static Modifiers {
        let grades = &content().grades;
        &grades[usize::from(self.seed.grade).clamp(1, grades.len()) - 1]
    }
}
