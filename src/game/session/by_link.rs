//! A session played by link: what needs sending, and what can still be undone.

use super::Session;
use crate::{
    record::{LinkCheckpoint, Offer, PlayerKind},
    rules::{Game, Illegal, Side},
};

impl Session {
    /// The friend's side, if the game is played by link.
    pub fn friend(&self) -> Option<Side> {
        self.info.remote_side()
    }

    /// Whether a link would give the friend something to answer, or the result.
    pub fn can_send(&self) -> bool {
        self.friend().is_some_and(|friend| self.is_over() || self.side_to_move() == friend)
    }

    /// Whether there is something to send that is not known to have been sent.
    pub fn needs_sending(&self) -> bool {
        self.can_send() && self.info.link_sync.delivered != Some(self.link_checkpoint())
    }

    /// In a game by link, a draw is offered after the player's own turn and is sent with it.
    pub fn can_offer_draw(&self) -> bool {
        let is_free = match self.friend() {
            Some(_) => self.can_send() && !self.link_checkpoint().offers_draw,
            None => self.offer().is_none() && self.skirmish().is_none(),
        };
        is_free && !self.is_over()
    }

    /// Whether the local player has offered a draw that the friend has yet to answer.
    pub fn awaits_answer_to_draw(&self) -> bool {
        self.can_send() && self.link_checkpoint().offers_draw && !self.is_over()
    }

    pub(super) fn friends_offer(&self) -> Option<(Offer, Side)> {
        let is_open = self.link_checkpoint().offers_draw && !self.info.link_sync.is_draw_declined;
        if is_open && !self.can_send() { Some((Offer::Draw, self.friend()?)) } else { None }
    }

    pub(super) fn offer_draw_by_link(&mut self) {
        self.info.link_sync.draw_offered_after = Some(self.history.played());
        self.info.link_sync.is_draw_declined = false;
    }

    pub(super) fn answer_friends_offer(&mut self, accepted: bool) -> Result<(), Illegal> {
        match self.friends_offer() {
            Some(_) if accepted => self.end_with(Game::agree_draw)?,
            Some(_) => self.info.link_sync.is_draw_declined = true,
            None => {}
        }
        Ok(())
    }

    /// Prevents undoing what a new link contains, because the link may reach the friend even if no
    /// delivery is reported.
    pub(in crate::game) fn lock_for_sending(&mut self) {
        if self.can_send() {
            self.info.link_sync.locked = Some(self.link_checkpoint());
            self.history.clear_undone();
        }
    }

    /// Restores the previous lock, after the player has cancelled sending.
    pub(in crate::game) fn cancel_sending(&mut self, locked: Option<LinkCheckpoint>) {
        self.info.link_sync.locked = locked;
    }

    /// Whether the player has yet to confirm that the link which opened this game is not their own.
    pub fn is_side_unconfirmed(&self) -> bool {
        self.info.link_sync.is_side_unconfirmed
    }

    /// If the link was the player's own, the player takes the sender's side.
    pub(in crate::game) fn confirm_side(&mut self, is_own_link: bool) {
        let Some(sender) = self.friend() else { return };
        if !self.is_side_unconfirmed() {
            return;
        }
        self.info.link_sync.is_side_unconfirmed = false;
        if is_own_link {
            self.info.seats[sender].player = PlayerKind::Human;
            self.info.seats[sender.opponent()].player = PlayerKind::Remote;
            self.info.viewpoint = sender;
        }
    }

    /// Records that the latest link has left this device.
    pub(in crate::game) fn mark_sent(&mut self) {
        self.info.link_sync.delivered = self.info.link_sync.locked;
    }

    pub(super) fn has_unlocked_changes(&self) -> bool {
        let now = self.link_checkpoint();
        let locked = self.info.link_sync.locked.unwrap_or_default();
        now.turns > locked.turns
            || (now.offers_draw && !locked.offers_draw)
            || (now.is_over && !locked.is_over)
    }

    /// Undoes one change that the friend cannot have seen: an ending, an offer or a turn.
    pub(super) fn undo_unlocked_change(&mut self) {
        if self.history.game.reopen() {
            return;
        }
        if self.awaits_answer_to_draw() {
            self.info.link_sync.draw_offered_after = None;
        } else {
            self.history.rewind_to(self.history.played().saturating_sub(1));
        }
    }

    fn link_checkpoint(&self) -> LinkCheckpoint {
        self.info.link_sync.checkpoint(self.history.played(), self.is_over())
    }
}
