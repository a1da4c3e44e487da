//! Undo, redo and restart in the player's game, which two people have to agree on.

use super::{Playing, empty_hand};
use crate::{
    play::activity::Activity,
    record::Offer,
    rules::{Illegal, Side},
    view::{Event, Msg},
};

impl Playing {
    /// Whether this side's own Undo button works. It must not reach into the other's turn.
    pub fn can_ask_undo(&self, side: Side) -> bool {
        if self.hand.entry.has_begun() {
            side == self.session.side_to_move()
        } else {
            self.session.can_undo(Some(side))
        }
    }

    /// `by` is who has pressed Undo, where that is known.
    pub(super) fn request_undo(&mut self, by: Option<Side>, events: &mut Vec<Event>) {
        if !by.map_or(self.can_undo(), |side| self.can_ask_undo(side)) {
            return;
        }
        self.dismiss_coach(events);
        if self.hand.entry.has_begun() {
            self.hand.take_back(events);
        } else {
            self.session.request_undo(by);
            self.hand = empty_hand(&self.session);
            events.push(Event::Rearranged);
        }
    }

    /// A player may redo their own turn. Otherwise its owner is asked.
    pub(super) fn request_redo(
        &mut self,
        by: Option<Side>,
        events: &mut Vec<Event>,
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

    pub(super) fn answer(
        &mut self,
        accepted: bool,
        events: &mut Vec<Event>,
    ) -> Result<(), Illegal> {
        let Some((offer, by)) = self.session.offer() else { return Ok(()) };
        self.session.answer(accepted)?;
        if !accepted {
            let who = self.name(by.opponent()).into();
            events.push(Event::Alert(match offer {
                Offer::Draw => Msg::DeclinesDraw { who },
                Offer::Undo => Msg::DeclinesUndo { who },
                _ => Msg::Declines { who },
            }));
        } else if offer == Offer::Redo {
            self.replay_undone(events)?;
        }
        Ok(())
    }

    /// Replays one turn, and the computer's answer to it.
    fn replay_undone(&mut self, events: &mut Vec<Event>) -> Result<(), Illegal> {
        while let Some(turn) = self.session.next_undone().filter(|_| self.can_redo()) {
            self.dismiss_coach(events);
            self.play_unseen(turn, events)?;
            if self.is_humans_turn() || self.session.humans() == 0 {
                break;
            }
        }
        Ok(())
    }
}
