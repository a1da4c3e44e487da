//! A game that is a skirmish of the Caravan.
//!
//! The run is the truth about a skirmish. A session is made from it, and reports what the player
//! has done since as [`RunStep`]s.

use super::Session;
use crate::{
    caravan::{Gifts, PLAYER, Preparation, RunStep, STAGES, Skirmish, SkirmishType, pay::PayRates},
    engine::Limit,
    game::undo_history::UndoHistory,
    journey::{Character, Opponent},
    record::{Assist, GameId, GameInfo, HelpCounts, Persona, RunId, Seat, SkirmishInfo},
    rules::{BySide, Ending, Game, Side},
};

impl Session {
    pub(crate) fn of_skirmish(id: GameId, run: RunId, skirmish: &Skirmish, assist: Assist) -> Self {
        let terms = &skirmish.terms;
        let opponent = Seat::from_persona(Persona {
            strength: terms.recipe.strength,
            opponent: None,
            terms: None,
            caravan_opponent: Some(terms.road.skirmish.opponent.clone()),
        });
        let seats = BySide::from([Seat { assist, ..Seat::default() }, opponent]);
        let info = GameInfo {
            goal: Some(terms.goal),
            aids: Some(HelpCounts { hints: skirmish.hints, undos: skirmish.take_backs }),
            skirmish: Some(SkirmishInfo {
                run,
                stage: terms.stage,
                gifts: skirmish.gifts.ids(),
                camp: terms.road.skirmish.ground().band,
                pay_factor: terms.road.pay_factor(),
                edits: skirmish.edits.clone(),
            }),
            ..GameInfo::new(seats, terms.road.seed)
        };
        Self::new(id, skirmish.game.clone(), info)
    }

    pub fn skirmish(&self) -> Option<&SkirmishInfo> {
        self.info.skirmish.as_ref()
    }

    pub fn caravan_opponent(&self) -> Option<&'static Opponent> {
        self.skirmish()?;
        let Character::Opponent(opponent) = self.opposing_character()? else { return None };
        Some(opponent)
    }

    /// Empty in any other game.
    pub fn gifts(&self) -> Gifts {
        self.skirmish().map(|it| Gifts::from_ids(&it.gifts)).unwrap_or_default()
    }

    pub fn pay_rates(&self) -> Option<PayRates> {
        Some(PayRates { road_factor: self.skirmish()?.pay_factor, gifts: self.gifts() })
    }

    pub fn skirmish_type(&self) -> Option<&'static SkirmishType> {
        SkirmishType::against(self.caravan_opponent()?)
    }

    /// The engine's settings for this side. In a skirmish, an opponent has that skirmish's style.
    pub(in crate::game) fn search_limit(&self, side: Side) -> Option<Limit> {
        match (self.seat(side).search_limit()?, self.skirmish_type()) {
            (Limit::Strength(strength, _), Some(kind)) => {
                Some(Limit::Strength(strength, Some(kind.style)))
            }
            (limit, _) => Some(limit),
        }
    }

    /// What the player's gifts still allow in a skirmish. `None` in any other game.
    pub fn help_left(&self) -> Option<HelpCounts> {
        self.skirmish()?;
        let used = self.info.aids.unwrap_or_default();
        let gifts = self.gifts();
        Some(HelpCounts {
            hints: gifts.total(|it| it.hints).saturating_sub(used.hints),
            undos: gifts.total(|it| it.take_backs).saturating_sub(used.undos),
        })
    }

    /// Whether this is a skirmish that is unfinished, or that leads to another.
    pub(super) fn is_mid_run(&self) -> bool {
        let is_won = self.info.goal.is_some_and(|goal| goal.is_met_in(self.game()));
        self.skirmish().is_some_and(|it| !self.is_over() || (is_won && it.stage + 1 < STAGES))
    }

    pub(in crate::game) fn start_prepared(&mut self, preparation: &Preparation) {
        if let Some(skirmish) = &mut self.info.skirmish {
            skirmish.edits = Some(preparation.edits().into());
            self.history = UndoHistory::new(Game::new(*preparation.position()), &[]);
        }
    }

    /// The next thing that has happened in this session, if it goes on from `logged`.
    pub(crate) fn next_step(&self, logged: &Skirmish) -> Option<RunStep> {
        let aids = self.info.aids?;
        let has_resigned =
            |game: &Game| game.outcome().is_some_and(|it| it.ending() == Ending::Resignation);
        if logged.edits.is_none()
            && let Some(edits) = &self.skirmish()?.edits
        {
            Some(RunStep::Prepare(edits.clone()))
        } else if aids.hints > logged.hints {
            Some(RunStep::Hint)
        } else if aids.undos > logged.take_backs {
            Some(RunStep::TakeBack)
        } else if let Some(report) = self.game().history().get(logged.game.history().len()) {
            Some(RunStep::Turn(report.turn()))
        } else if has_resigned(self.game()) && !has_resigned(&logged.game) {
            Some(RunStep::Resign)
        } else {
            None
        }
    }

    pub(crate) fn agrees_with(&self, logged: &Skirmish) -> bool {
        *self.game() == logged.game
            && self.side_against_computer() == Some(PLAYER)
            && self.info.aids == Some(HelpCounts { hints: logged.hints, undos: logged.take_backs })
            && self.skirmish().is_some_and(|it| it.edits == logged.edits)
    }
}
