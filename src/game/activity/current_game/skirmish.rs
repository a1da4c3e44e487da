//! What the current game adds in a skirmish: its preparation, the baits, and the pay.

use super::{CurrentGame, new_input};
use crate::{
    engine::bait::{Bait, best_bait},
    game::{activity::BoardActivity, commands::PlayCommand, turn_builder::TurnBuilder},
    rules::Point,
    view::{GameEvent, Msg, caravan_text},
};

impl CurrentGame {
    /// Whether the player is changing a skirmish's start.
    pub fn is_preparing(&self) -> bool {
        self.preparation.is_some()
    }

    /// In a skirmish, a hint that has been paid for can still be asked for its route.
    pub fn can_hint(&self) -> bool {
        self.input.hint.is_some() || self.session.help_left().is_none_or(|left| left.hints > 0)
    }

    pub(super) fn prepare(
        &mut self,
        command: PlayCommand,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), Msg> {
        if command != PlayCommand::ConfirmTurn {
            return self.preparation.as_mut().map_or(Ok(()), |it| it.enter(command, events));
        }
        if let Some(input) = self.preparation.take() {
            self.session.start_prepared(&input.preparation);
            self.input = new_input(&self.session);
            events.push(GameEvent::BoardChanged);
        }
        Ok(())
    }

    /// The man to give, if a gift marks him.
    pub(super) fn marked_bait(&self) -> Option<Point> {
        if !self.session.gifts().mark_baits() {
            return None;
        }
        self.bait()?.step.origin()
    }

    /// Every player is told of a bait, but not where it is.
    pub(super) fn skirmish_notes(&self) -> Vec<Msg> {
        let Some(rates) = self.session.pay_rates() else { return Vec::new() };
        let game = self.game();
        let turns = game.history().len();
        let mut notes = Vec::new();
        if turns == 0 {
            notes.extend(self.session.skirmish_type().and_then(caravan_text::twist));
        }
        let payment = (turns.saturating_sub(2)..turns).find_map(|it| rates.for_turn(game, it));
        notes.extend(payment.as_ref().map(caravan_text::payment));
        notes.extend(self.bait().map(caravan_text::bait));
        notes.extend(self.marked_bait().map(|point| Msg::BaitAt { point }));
        notes
    }

    fn bait(&self) -> Option<Bait> {
        let goal = self.session.skirmish().and(self.session.info().goal)?;
        if self.turn_builder().is_none_or(TurnBuilder::has_begun) {
            return None;
        }
        *self.input.bait.get_or_init(|| best_bait(self.game(), goal))
    }
}
