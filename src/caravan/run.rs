//! A run, and the steps that it allows.

use serde::{Deserialize, Serialize};

use super::{
    PLAYER,
    content::{SkirmishType, content},
    gifts::{Effects, Gifts},
    market::Market,
    roads::{self, Road, STAGES, Stage},
    skirmish::{Skirmish, SkirmishTerms},
    step::Step,
};
use crate::{record::RunSeed, rules::Position};

#[derive(Clone, Debug)]
pub struct Run {
    seed: RunSeed,
    stages: Vec<Stage>,
    phase: Phase,
    skirmishes: Vec<Skirmish>,
    gifts: Gifts,
    /// The band between skirmishes.
    men: usize,
    market: Market,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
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
            phase: Phase::SettingUp(stages[0].roads[0]),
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

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn skirmishes(&self) -> &[Skirmish] {
        &self.skirmishes
    }

    /// The skirmish that is being played.
    pub fn current(&self) -> Option<&Skirmish> {
        if self.phase == Phase::Playing { self.skirmishes.last() } else { None }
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
        let is_between =
            matches!(self.phase, Phase::ChoosingGift | Phase::Shopping | Phase::ChoosingRoad);
        is_between.then(|| self.stages[self.skirmishes.len()].roads.map(|road| self.terms(road)))
    }

    /// For a road to the next skirmish.
    pub fn terms(&self, road: Road) -> SkirmishTerms {
        SkirmishTerms::new(road, self.skirmishes.len(), self.grade(), self.men, &self.gifts)
    }

    /// Returns `None`, and changes nothing, if the step is not allowed now.
    #[must_use]
    pub fn apply(&mut self, step: &Step) -> Option<()> {
        match (self.phase, step) {
            (Phase::SettingUp(_), Step::SetUp(None)) => {
                self.phase = Phase::Over(RunEnding::NoFairStart);
            }
            (Phase::SettingUp(road), Step::SetUp(Some((text, strength)))) => {
                let mut terms = self.terms(road);
                terms.recipe.strength = *strength;
                let start = Position::parse(terms.rules, text).ok().filter(|it| terms.fits(it))?;
                self.skirmishes.push(Skirmish::new(terms, start, self.gifts.clone(), self.score()));
                self.phase = Phase::Playing;
            }
            (Phase::Playing, _) => {
                self.skirmishes.last_mut()?.apply(step)?;
                self.end_finished_skirmish();
            }
            (Phase::ChoosingGift | Phase::Shopping, Step::Gift(id)) => {
                let gift = self.market.take_gift(id, self.phase == Phase::ChoosingGift)?;
                self.gifts.0.push(gift);
                self.men = (self.men + gift.effects.men).min(content().max_men);
                self.phase = Phase::Shopping;
            }
            (Phase::Shopping, Step::Hire) => {
                self.market.pay_for_man(self.man_price()?)?;
                self.men += 1;
            }
            (Phase::Shopping, Step::LeaveMarket) => self.phase = Phase::ChoosingRoad,
            (Phase::ChoosingRoad, Step::Road(index)) => {
                self.phase = Phase::SettingUp(self.next_roads()?.get(*index)?.road);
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
            self.phase = Phase::Over(RunEnding::Lost);
            return;
        }
        let mut settlement = skirmish.settle();
        self.men = skirmish.game.position().pieces(PLAYER).len().min(content().max_men);
        if skirmish.terms.is_last() {
            self.phase = Phase::Over(RunEnding::Finished);
        } else {
            self.market.wallet += skirmish.capture_pay() + settlement.coins();
            let joining = skirmish.men_from_gifts(settlement.men_lost);
            let men = (self.men + joining).clamp(content().min_men, content().max_men);
            settlement.men_joined = men - self.men;
            self.men = men;
            let order = &self.stages[skirmish.terms.stage].gifts;
            self.market.restock(order, &self.gifts, self.seed.grade, men);
            self.phase = Phase::ChoosingGift;
        }
        skirmish.settlement = Some(settlement);
    }

    fn grade(&self) -> &'static Effects {
        let grades = &content().grades;
        &grades[usize::from(self.seed.grade).clamp(1, grades.len()) - 1]
    }
}
