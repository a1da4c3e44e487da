//! Draw offers, undo, and other requests that may need the other player's consent.

use super::Session;
use crate::{
    record::{Offer, PendingOffer, Seat},
    rules::{Ending, Game, Illegal, Outcome, Report, Side},
};

impl Session {
    /// The offer that awaits an answer, and who has made it.
    pub fn offer(&self) -> Option<(Offer, Side)> {
        self.info.offer.map(|it| (it.offer, it.by)).or(self.friends_offer())
    }

    /// The side that has to answer the pending offer, or else the side to move.
    pub fn side_to_act(&self) -> Side {
        self.offer().map_or(self.side_to_move(), |(_, by)| by.opponent())
    }

    /// Whether the offer needs the agreement of two people sharing this screen.
    pub fn needs_consent(&self, offer: Offer) -> bool {
        self.human_count() == 2
            && match offer {
                Offer::Undo | Offer::Redo => self.info.asks_before_undo,
                Offer::Restart => self.has_play_begun() && !self.has_ever_ended(),
                Offer::AskBeforeUndo(_) => self.has_play_begun(),
                Offer::Draw | Offer::Substitute(_) => true,
                Offer::Resign => false,
            }
    }

    /// Makes an offer, unless one is already pending.
    pub(in crate::game) fn propose(&mut self, offer: Offer, by: Side) {
        self.info.offer.get_or_insert(PendingOffer { offer, by });
    }

    pub(in crate::game) fn withdraw_offer(&mut self) {
        self.info.offer = None;
    }

    pub(in crate::game) fn offer_draw(&mut self, side: Side) -> Result<(), Illegal> {
        if self.standing_offer() == Some(Offer::Draw) && self.seat(side).is_human() {
            return self.accept_standing_offer();
        }
        match self.friend() {
            _ if !self.can_offer_draw() => {}
            Some(_) => self.offer_draw_by_link(),
            None if self.seat(side).is_human() => self.propose(Offer::Draw, side),
            None => {}
        }
        Ok(())
    }

    pub(in crate::game) fn request_undo_setting(&mut self, asks: bool, by: Side) {
        if asks == self.info.asks_before_undo {
            return;
        }
        if self.needs_consent(Offer::AskBeforeUndo(asks)) {
            self.propose(Offer::AskBeforeUndo(asks), by);
        } else {
            self.info.asks_before_undo = asks;
        }
    }

    /// Accepts or declines the pending offer. The caller carries out a redo or a restart, since
    /// those animate or replace the game.
    pub(in crate::game) fn answer_offer(&mut self, accepted: bool) -> Result<(), Illegal> {
        if self.friend().is_some() {
            return self.answer_friends_offer(accepted);
        }
        let Some(PendingOffer { offer, by }) = self.info.offer.take() else { return Ok(()) };
        match offer {
            _ if !accepted => {}
            Offer::Draw => self.end_with(Game::agree_draw)?,
            Offer::Resign => self.resign(by)?,
            Offer::Undo => self.undo(Some(by)),
            Offer::AskBeforeUndo(asks) => self.info.asks_before_undo = asks,
            Offer::Substitute(player) => {
                self.change_player(by, &Seat { player, ..Seat::default() })
            }
            Offer::Redo | Offer::Restart => {}
        }
        Ok(())
    }

    /// `by` is the side that pressed Undo, if known. A loss on time cannot be undone, because undo
    /// gives no time back. Nor can any result in a match.
    pub fn can_undo(&self, by: Option<Side>) -> bool {
        if self.friend().is_some() {
            return self.has_unlocked_changes();
        }
        if let Some(left) = self.help_left() {
            return left.undos > 0 && !self.is_over() && self.undo_point(by).is_some();
        }
        let is_timeout = self.game().outcome().is_some_and(|it| it.ending() == Ending::Timeout);
        let is_scored = self.is_over() && self.match_entry().is_some();
        let awaits_answer = self.offer().is_some() && self.human_count() == 2;
        let has_something = self.game().is_declared() || self.undo_point(by).is_some();
        has_something && !is_timeout && !is_scored && !awaits_answer
    }

    /// Undoes, or asks the other player if that needs consent. Without `by`, the request is from
    /// the side that would benefit.
    pub(in crate::game) fn request_undo(&mut self, by: Option<Side>) {
        if !self.can_undo(by) {
            return;
        }
        if self.friend().is_some() {
            self.undo_unlocked_change();
        } else if self.needs_consent(Offer::Undo) {
            let winner = self.game().outcome().and_then(Outcome::winner);
            let asked = match winner {
                Some(winner) if self.game().is_declared() => winner,
                _ => self.side_to_move(),
            };
            self.propose(Offer::Undo, by.unwrap_or(asked.opponent()));
        } else {
            self.undo(by);
        }
    }

    /// How many turns an undo by this side would take back.
    pub(in crate::game) fn turns_to_undo(&self, by: Side) -> usize {
        match self.undo_point(Some(by)) {
            Some(turns) if !self.game().is_declared() => self.history.played() - turns,
            _ => 0,
        }
    }

    /// Withdraws a resignation or an agreed draw, or else goes back to a person's last turn.
    fn undo(&mut self, by: Option<Side>) {
        self.info.offer = None;
        self.info.is_second_try |= self.has_ever_ended();
        self.paused |= self.human_count() == 0;
        if !self.history.game.reopen()
            && let Some(turns) = self.undo_point(by)
        {
            self.history.rewind_to(turns);
            if self.info.skirmish.is_some() {
                // A run keeps no undone turns.
                self.history.clear_undone();
            }
            self.info.computer_offer.take_if(|offer| offer.turns > turns);
        }
        if let Some(aids) = &mut self.info.aids {
            aids.undos = aids.undos.saturating_add(1);
        }
    }

    /// How many turns an undo would leave.
    fn undo_point(&self, by: Option<Side>) -> Option<usize> {
        let stops_here = |report: &Report| match by {
            Some(side) if self.human_count() == 2 => report.side() == side,
            _ => self.seat(report.side()).is_human() || self.human_count() == 0,
        };
        self.game().history().iter().rposition(stops_here)
    }
}
