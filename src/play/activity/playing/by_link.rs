//! The player's game, when a friend's link arrives or one goes out.

use super::Playing;
use crate::{
    play::{
        activity::{Activity, Handover},
        letter::Letter,
        lookback::Lookback,
        session::Session,
        standing,
    },
    view::{Event, Msg},
};

impl Playing {
    /// Whether the player is being asked about a link with turns of theirs that were not made here.
    pub fn doubts_link(&self) -> bool {
        self.mailbox.doubtful.is_some()
    }

    /// Whether the board is about to play the friend's turn.
    pub fn has_unseen_turn(&self) -> bool {
        self.mailbox.is_unseen && self.lookback.is_active()
    }

    pub fn is_last_turn_friends(&self) -> bool {
        let last = self.game().history().last();
        last.is_some_and(|report| Some(report.side()) == self.session.friend())
    }

    /// What the player has to know or do about a link.
    pub fn link_prompt(&self) -> Option<Msg> {
        self.mailbox.prompt(&self.session)
    }

    pub(in crate::play) fn receive(&mut self, letter: Letter, events: &mut Vec<Event>) {
        match letter {
            Letter::News(record) => {
                if let Ok(session) = Session::restore(*record) {
                    self.go_on_to(session, events);
                }
            }
            Letter::Again => self.rewind_friends_turn(events),
            Letter::Doubtful(record) => self.mailbox.doubtful = Some(record),
            Letter::Refused(_) => {}
        }
    }

    pub(super) fn settle_doubt(&mut self, is_trusted: bool, events: &mut Vec<Event>) {
        if let Some(record) = self.mailbox.doubtful.take().filter(|_| is_trusted) {
            self.receive(Letter::News(record), events);
        }
    }

    pub(super) fn seal(&mut self) {
        self.mailbox.sealed_before = Some(self.session.particulars().post.sealed);
        self.session.seal();
    }

    pub(super) fn unseal(&mut self) {
        if let Some(sealed) = self.mailbox.sealed_before.take() {
            self.session.unseal(sealed);
        }
    }

    pub(super) fn note_delivery(&mut self, handover: Handover) {
        self.mailbox.sealed_before = None;
        self.session.note_delivery();
        self.mailbox.handover = Some(handover);
    }

    /// The next step plays it.
    pub(super) fn rewind_friends_turn(&mut self, events: &mut Vec<Event>) {
        if self.is_last_turn_friends() {
            self.lookback = Lookback::at(self.game().history().len() - 1, self.game());
            // The fanfare waits for the turn.
            (self.mailbox.is_unseen, self.is_concluded) = (true, self.session.is_over());
            events.push(Event::Rearranged);
        }
    }

    fn go_on_to(&mut self, session: Session, events: &mut Vec<Event>) {
        let has_turn = session.game().history().len() > self.game().history().len();
        // An offer that could still be taken back has not reached them.
        let is_declined = self.session.awaits_answer_to_draw()
            && !self.session.can_undo(None)
            && session.friend() == self.session.friend()
            && !session.is_over();
        if let Some(who) = standing::friend(&session).filter(|_| is_declined) {
            events.push(Event::Alert(Msg::DeclinesDraw { who: who.into() }));
        }
        *self = Self { is_concluded: false, ..Self::new(session) };
        events.push(Event::Rearranged);
        if has_turn {
            self.rewind_friends_turn(events);
        }
    }
}
