//! Applies a friend's link to the current game, and tracks the link that is being sent.

use super::CurrentGame;
use crate::{
    game::{
        activity::{BoardActivity, SentVia},
        history_cursor::HistoryCursor,
        labels,
        link_update::LinkUpdate,
        session::Session,
    },
    view::{GameEvent, Msg},
};

impl CurrentGame {
    /// Whether a link awaits confirmation because it has turns of the player's that were made
    /// elsewhere.
    pub fn has_unconfirmed_link(&self) -> bool {
        self.link_status.unconfirmed.is_some()
    }

    /// Whether the board is about to play the friend's turn.
    pub fn has_unseen_turn(&self) -> bool {
        self.link_status.is_friends_turn_unseen && self.cursor.is_browsing()
    }

    pub fn friend_moved_last(&self) -> bool {
        let last = self.game().history().last();
        last.is_some_and(|report| Some(report.side()) == self.session.friend())
    }

    /// What the player has to know or do about a link.
    pub fn link_prompt(&self) -> Option<Msg> {
        self.link_status.prompt(&self.session)
    }

    pub fn apply_link_update(&mut self, update: LinkUpdate, events: &mut Vec<GameEvent>) {
        match update {
            LinkUpdate::Advance(record) => {
                if let Ok(session) = Session::restore(*record) {
                    self.advance_to(session, events);
                }
            }
            LinkUpdate::Duplicate => self.rewind_friends_turn(events),
            LinkUpdate::NeedsConfirmation(record) => self.link_status.unconfirmed = Some(record),
            LinkUpdate::Refused(_) => {}
        }
    }

    pub(super) fn resolve_unconfirmed_link(
        &mut self,
        is_trusted: bool,
        events: &mut Vec<GameEvent>,
    ) {
        if let Some(record) = self.link_status.unconfirmed.take()
            && is_trusted
        {
            self.apply_link_update(LinkUpdate::Advance(record), events);
        }
    }

    pub(super) fn lock_for_sending(&mut self) {
        self.link_status.locked_before = Some(self.session.info().link_sync.locked);
        self.session.lock_for_sending();
    }

    pub(super) fn cancel_sending(&mut self) {
        if let Some(locked) = self.link_status.locked_before.take() {
            self.session.cancel_sending(locked);
        }
    }

    pub(super) fn mark_sent(&mut self, sent_via: SentVia) {
        self.link_status.locked_before = None;
        self.session.mark_sent();
        self.link_status.sent_via = Some(sent_via);
    }

    /// Shows the position before the friend's last turn. The next autoplay step plays that turn.
    pub(super) fn rewind_friends_turn(&mut self, events: &mut Vec<GameEvent>) {
        if self.friend_moved_last() {
            self.cursor = HistoryCursor::at(self.game().history().len() - 1, self.game());
            // Delay the finale until the friend's turn has been shown.
            self.is_ending_shown = self.session.is_over();
            self.link_status.is_friends_turn_unseen = true;
            events.push(GameEvent::BoardChanged);
        }
    }

    fn advance_to(&mut self, session: Session, events: &mut Vec<GameEvent>) {
        let has_turn = session.game().history().len() > self.game().history().len();
        // A draw offer that can still be undone has not been sent, so the friend cannot have
        // declined it.
        let is_declined = self.session.awaits_answer_to_draw()
            && !self.session.can_undo(None)
            && session.friend() == self.session.friend()
            && !session.is_over();
        if is_declined && let Some(who) = labels::friend_name(&session) {
            events.push(GameEvent::Alert(Msg::DeclinesDraw { who: who.into() }));
        }
        *self = Self { is_ending_shown: false, ..Self::new(session) };
        events.push(GameEvent::BoardChanged);
        if has_turn {
            self.rewind_friends_turn(events);
        }
    }
}
