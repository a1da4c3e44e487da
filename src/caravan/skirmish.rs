//! One skirmish of a run: its terms, its game, and what winning it brings.

use super::{
    PLAYER,
    content::content,
    gifts::{Gift, Gifts, Modifiers},
    pay::PayRates,
    preparation::{Preparation, is_race},
    roads::{Road, STAGES},
    step::RunStep,
};
use crate::{
    engine::{
        Limit,
        compose::{ArmySpec, PositionRecipe},
    },
    record::{Aim, Goal, StartEdit, Strength},
    rules::{BySide, FarRow, Game, Position, RuleSet, Side},
};

/// The enemies leave at least this many points of their area empty, so that they can be jumped.
const MIN_GAPS: usize = 4;

/// What a road leads to, for this band with these gifts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SkirmishTerms {
    pub road: Road,
    /// How many skirmishes come before.
    pub stage: usize,
    pub rules: RuleSet,
    pub goal: Goal,
    pub recipe: PositionRecipe,
}

#[derive(Clone, Debug)]
pub struct Skirmish {
    pub terms: SkirmishTerms,
    pub gifts: Gifts,
    score_before: u32,
    pub game: Game,
    /// How the player has changed the start. `None` while they are still preparing.
    pub edits: Option<Vec<StartEdit>>,
    pub hints: u32,
    pub take_backs: u32,
    /// Set once the skirmish is won.
    pub rewards: Option<WinRewards>,
}

/// What a win pays beside the captures, and what becomes of the band.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WinRewards {
    pub win_pay: u32,
    pub bonuses: Vec<(&'static Gift, u32)>,
    /// For the men who have survived the champion.
    pub arrival_pay: u32,
    pub men_lost: usize,
    pub men_joined: usize,
}

impl SkirmishTerms {
    pub fn new(road: Road, stage: usize, grade: &Modifiers, men: usize, gifts: &Gifts) -> Self {
        let kind = road.skirmish;
        let danger = &content().dangers[road.danger];
        let total =
            |effect: fn(&Modifiers) -> i32| gifts.total(effect) + effect(grade) + effect(danger);

        let board = kind.rules.board();
        let kings = if board.has_forward() { gifts.total(|it| it.kings) } else { 0 };
        let rules = if kings > 0 { kind.rules.with_far_row(FarRow::Crown) } else { kind.rules };
        // A king on the far row would meet the aim without crowning anyone.
        let has_crowned = kind.aim == Aim::Crown && kings > 0;
        let aim = if has_crowned { Aim::Reach(board.far_row(PLAYER)) } else { kind.aim };
        let aim = match aim {
            Aim::Take(count) => {
                Aim::Take(count.saturating_add_signed(total(|it| it.captures) as isize))
            }
            other => other,
        };
        let extra_moves =
            if aim == Aim::HoldOut { -total(|it| it.moves) } else { total(|it| it.moves) };
        let moves = Some(kind.moves.saturating_add_signed(extra_moves as isize));
        let goal = Goal { side: PLAYER, aim, threat: kind.threat, moves };

        let hundredths = content().strengths[stage] + kind.strength + total(|it| it.strength);
        let strength =
            Strength::from_levels(f64::from(hundredths) / f64::from(Strength::PER_LEVEL));
        let ground = kind.ground();
        let enemies = (kind.enemies.saturating_add_signed(total(|it| it.enemies) as isize))
            .min(ground.enemies.len() - MIN_GAPS)
            .min(board.pieces_per_side());
        let armies = BySide::from([
            ArmySpec { pieces: men, kings, area: ground.band },
            ArmySpec { pieces: enemies, kings: kind.enemy_kings, area: ground.enemies },
        ]);
        let recipe = PositionRecipe { armies, bait: kind.bait, strength, style: kind.style };
        Self { road, stage, rules, goal, recipe }
    }

    pub fn opponent(&self) -> Limit {
        Limit::Strength(self.recipe.strength, Some(self.recipe.style))
    }

    pub fn enemies(&self) -> usize {
        self.recipe.armies[PLAYER.opponent()].pieces
    }

    /// Whether this board or goal leaves out the kings or the converts that `gift` would bring.
    pub fn makes_useless(&self, gift: &Gift) -> bool {
        let has_no_king = self.recipe.armies[PLAYER].kings == 0;
        (gift.effects.kings > 0 && has_no_king)
            || (gift.effects.conversions > 0 && is_race(self.goal))
    }

    /// Whether `start` has the armies that the terms ask for.
    pub(super) fn fits(&self, start: &Position) -> bool {
        Side::BOTH.into_iter().all(|side| {
            let (army, pieces) = (self.recipe.armies[side], start.pieces(side));
            pieces.len() == army.pieces && (pieces & start.kings()).len() == army.kings
        })
    }

    pub fn is_last(&self) -> bool {
        self.stage + 1 == STAGES
    }
}

impl Skirmish {
    pub(super) fn new(terms: SkirmishTerms, start: Position, gifts: Gifts, score: u32) -> Self {
        let mut skirmish = Self {
            terms,
            score_before: score,
            game: Game::new(start),
            edits: None,
            gifts,
            hints: 0,
            take_backs: 0,
            rewards: None,
        };
        if !skirmish.preparation().has_choices() {
            skirmish.edits = Some(Vec::new());
        }
        skirmish
    }

    pub fn preparation(&self) -> Preparation {
        let camp = self.terms.road.skirmish.ground().band;
        Preparation::new(self.game.start(), self.terms.goal, camp, &self.gifts)
    }

    pub fn is_won(&self) -> bool {
        self.terms.goal.is_met_in(&self.game)
    }

    pub fn capture_pay(&self) -> u32 {
        PayRates { gifts: self.gifts.clone(), road_factor: self.terms.road.pay_factor() }
            .total(&self.game)
    }

    /// Everything that the skirmish has paid so far.
    pub fn earnings(&self) -> u32 {
        self.capture_pay() + self.rewards.as_ref().map_or(0, WinRewards::coins)
    }

    /// The run's score, up to and with this skirmish.
    pub fn score(&self) -> u32 {
        self.score_before + self.earnings()
    }

    /// The number of jumps in each of the player's turns.
    pub fn jumps(&self) -> impl Iterator<Item = usize> {
        let own = self.game.history().iter().filter(|report| report.side() == PLAYER);
        own.map(|report| report.turn().jumps())
    }

    /// Returns `None`, and changes nothing, if the step is not allowed.
    pub(super) fn apply(&mut self, step: &RunStep) -> Option<()> {
        match step {
            RunStep::Prepare(edits) if self.edits.is_none() => {
                let mut preparation = self.preparation();
                edits.iter().try_for_each(|&edit| preparation.apply(edit)).ok()?;
                self.game = Game::new(*preparation.position());
                self.edits = Some(edits.clone());
            }
            RunStep::Resign => self.game.resign(PLAYER).ok()?,
            _ if self.edits.is_none() => return None,
            RunStep::Turn(turn) => {
                self.game.play(*turn).ok()?;
                self.terms.goal.adjudicate(&mut self.game);
            }
            RunStep::TakeBack if self.take_backs < self.gifts.total(|it| it.take_backs) => {
                let last = self.game.history().iter().rposition(|it| it.side() == PLAYER)?;
                self.game = self.game.truncated(last);
                self.take_backs += 1;
            }
            RunStep::Hint if self.hints < self.gifts.total(|it| it.hints) => self.hints += 1,
            _ => return None,
        }
        Some(())
    }

    /// The pay for a win. The run adds the men who join.
    pub(super) fn win_rewards(&self) -> WinRewards {
        let survivors = self.game.position().pieces(PLAYER).len();
        let factor = self.terms.road.pay_factor();
        let bonus = |gift: &'static Gift| {
            let coins = factor * gift.effects.survivor_pay * survivors as u32;
            (coins > 0).then_some((gift, coins))
        };
        let arrivals = if self.terms.is_last() { survivors as u32 } else { 0 };
        WinRewards {
            win_pay: factor * content().win_pay,
            bonuses: self.gifts.iter().filter_map(bonus).collect(),
            arrival_pay: factor * arrivals * content().survivor_pay,
            men_lost: self.game.start().pieces(PLAYER).len() - survivors,
            men_joined: 0,
        }
    }

    /// The healed and the captives.
    pub(super) fn men_from_gifts(&self, men_lost: usize) -> usize {
        let lengths = self.gifts.iter().filter_map(|gift| gift.effects.captive_chain);
        let captives = lengths.map(|length| self.jumps().filter(|&jumps| jumps >= length).count());
        captives.sum::<usize>() + men_lost.min(self.gifts.total(|it| it.healed))
    }
}

impl WinRewards {
    pub fn coins(&self) -> u32 {
        self.win_pay + self.arrival_pay + self.bonuses.iter().map(|(_, coins)| coins).sum::<u32>()
    }
}
