//! Undo, redo and restart in the current game, which may need both players' consent.

use super::{CurrentGame, new_input};
use crate::{
    game::activity::BoardActivity,
    record::Offer,
    rules::{Illegal, Side},
    view::{GameEvent, Msg},
};

impl CurrentGame {
    /// Whether this side's Undo button is enabled. A player cannot undo the opponent's partial
    /// turn.
    pub fn can_request_undo(&self, side: Side) -> bool {
        if self.input.builder.has_begun() {
            side == self.session.side_to_move()
        } else {
            self.session.can_undo(Some(side))
        }
    }

    /// `by` is the side that pressed Undo, if known.
    pub(super) fn request_undo(&mut self, by: Option<Side>, events: &mut Vec<GameEvent>) {
        if !by.map_or(self.can_undo(), |side| self.can_request_undo(side)) {
            return;
        }
        self.dismiss_coach(events);
        if self.input.builder.has_begun() {
            self.input.take_back(events);
        } else {
            self.session.request_undo(by);
            self.input = new_input(&self.session);
            events.push(GameEvent::BoardChanged);
        }
    }

    /// A player may redo their own turn. Redoing the opponent's turn may need the opponent's
    /// consent.
    pub(super) fn request_redo(
        &mut self,
        by: Option<Side>,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), Illegal> {
        let owner = self.session.side_to_move();
        if !self.can_redo() {
            Ok(())
        } else if self.session.needs_consent(Offer::Redo) && by != Some(owner) {
            self.session.propose(Offer::Redo, owner.opponent());
            Ok(())
        } else {
            self.replay_undone(events)
        }
    }

    pub(super) fn request_restart(&mut self, by: Side) {
        if self.session.needs_consent(Offer::Restart) {
            self.session.propose(Offer::Restart, by);
        }
    }

    pub(super) fn answer_offer(
        &mut self,
        accepted: bool,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), Illegal> {
        let Some((offer, by)) = self.session.offer() else { return Ok(()) };
        let is_from_computer = self.session.is_computer_asking();
        self.session.answer_offer(accepted)?;
        if !accepted && !is_from_computer {
            let who = self.side_name(by.opponent()).into();
            events.push(GameEvent::Alert(match offer {
                Offer::Draw => Msg::DeclinesDraw { who },
                Offer::Undo => Msg::DeclinesUndo { who },
                _ => Msg::Declines { who },
            }));
        } else if accepted && offer == Offer::Redo {
            self.replay_undone(events)?;
        }
        Ok(())
    }

    /// Replays one turn, and the computer's answer to it.
    fn replay_undone(&mut self, events: &mut Vec<GameEvent>) -> Result<(), Illegal> {
        while self.can_redo()
            && let Some(turn) = self.session.next_undone()
        {
            self.dismiss_coach(events);
            self.play_and_animate(turn, events)?;
            if self.is_humans_turn() || self.session.human_count() == 0 {
                break;
            }
        }
        Ok(())
    }
}
