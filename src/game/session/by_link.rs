//! A session whose other player is far away: what is due to be sent, and what can still be taken back.

use super::Session;
use crate::{
    record::{LinkCheckpoint, Offer, PlayerKind},
    rules::{Game, Illegal, Side},
};

impl Session {
    /// The distant player's side, if the game is played by link.
    pub fn friend(&self) -> Option<Side> {
        self.info.remote_side()
    }

    /// Whether a link would give the friend something to answer, or the result.
    pub fn can_send(&self) -> bool {
        self.friend().is_some_and(|friend| self.is_over() || self.side_to_move() == friend)
    }

    /// Whether there is such news, and it is not known to have gone.
    pub fn needs_sending(&self) -> bool {
        self.can_send() && self.info.link_sync.delivered != Some(self.stage())
    }

    /// A draw is offered after one's own turn, and goes with it.
    pub fn can_offer_draw(&self) -> bool {
        let is_free = match self.friend() {
            Some(_) => self.can_send() && !self.stage().offers_draw,
            None => self.offer().is_none(),
        };
        is_free && !self.is_over()
    }

    /// Whether I have offered a draw that the friend has yet to answer.
    pub fn awaits_answer_to_draw(&self) -> bool {
        self.can_send() && self.stage().offers_draw && !self.is_over()
    }

    pub(super) fn friends_offer(&self) -> Option<(Offer, Side)> {
        let is_open = self.stage().offers_draw && !self.info.link_sync.is_draw_declined;
        let friend = self.friend().filter(|_| is_open && !self.can_send())?;
        Some((Offer::Draw, friend))
    }

    pub(super) fn offer_draw_by_link(&mut self) {
        let (turns, post) = (self.history.played(), &mut self.info.link_sync);
        (post.draw_offered_after, post.is_draw_declined) = (Some(turns), false);
    }

    pub(super) fn answer_friends_offer(&mut self, accepted: bool) -> Result<(), Illegal> {
        match self.friends_offer() {
            Some(_) if accepted => self.end_with(Game::agree_draw)?,
            Some(_) => self.info.link_sync.is_draw_declined = true,
            None => {}
        }
        Ok(())
    }

    /// A link is being made, and may reach the friend whatever we hear of it.
    pub(in crate::game) fn lock_for_sending(&mut self) {
        if self.can_send() {
            self.info.link_sync.locked = Some(self.stage());
            self.history.clear_undone();
        }
    }

    /// The player has cancelled the sending. `sealed` is what it was before.
    pub(in crate::game) fn cancel_sending(&mut self, sealed: Option<LinkCheckpoint>) {
        self.info.link_sync.locked = sealed;
    }

    /// Whether the player has yet to say that the link which brought the game is not their own.
    pub fn is_side_unconfirmed(&self) -> bool {
        self.info.link_sync.is_side_unconfirmed
    }

    /// If the link was the player's own, they take the sender's side.
    pub(in crate::game) fn confirm_side(&mut self, is_own_link: bool) {
        let Some(sender) = self.friend().filter(|_| self.is_side_unconfirmed()) else { return };
        self.info.link_sync.is_side_unconfirmed = false;
        if is_own_link {
            let seats = &mut self.info.seats;
            (seats[sender].player, seats[sender.opponent()].player) =
                (PlayerKind::Human, PlayerKind::Remote);
            self.info.viewpoint = sender;
        }
    }

    /// The link that was made last has left this device.
    pub(in crate::game) fn mark_sent(&mut self) {
        self.info.link_sync.delivered = self.info.link_sync.locked;
    }

    pub(super) fn has_unlocked_changes(&self) -> bool {
        let (now, sealed) = (self.stage(), self.info.link_sync.locked.unwrap_or_default());
        now.turns > sealed.turns
            || (now.offers_draw && !sealed.offers_draw)
            || (now.is_over && !sealed.is_over)
    }

    /// Takes back one thing that the friend cannot have seen: an ending, an offer or a turn.
    pub(super) fn undo_unlocked_change(&mut self) {
        if self.history.game.reopen() {
            return;
        }
        match self.awaits_answer_to_draw() {
            true => self.info.link_sync.draw_offered_after = None,
            false => self.history.rewind_to(self.history.played().saturating_sub(1)),
        }
    }

    fn stage(&self) -> LinkCheckpoint {
        self.info.link_sync.checkpoint(self.history.played(), self.is_over())
    }
}
